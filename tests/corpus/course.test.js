// Drafts real vaults. PALEE_SHARED names the folder that holds the corpus.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { openObsidian } from '../host/index.js';
import { vault } from '../terminal/palee.js';

const VAULTS = path.join(process.env.PALEE_SHARED ?? '', 'corpus/vaults');

function filesOf(name) {
  const root = path.join(VAULTS, name);
  const files = fs
    .readdirSync(root, { recursive: true })
    .filter((file) => fs.statSync(path.join(root, file)).isFile());
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(root, file))]));
}

function expectChain(course, folder, wanted) {
  const { topics } = YAML.parse(course.json('draft', folder).text);
  const byNumber = new Intl.Collator('en', { numeric: true }).compare;
  expect(topics.map((topic) => topic.path)).toEqual(wanted.sort(byNumber));
  expect(topics.slice(1).map((topic) => topic.depends_on)).toEqual(topics.slice(0, -1).map(({ id }) => [id]));
}

test('iot-en-zh drafts as its 24 English lessons in order', () => {
  const course = vault(filesOf('iot-en-zh'));
  const lessons = Object.keys(course.notes()).filter((note) =>
    /^\d[^/]*\/lessons\/[^/]*\/README\.md$/.test(note),
  );
  expect(lessons).toHaveLength(24);
  expectChain(course, '/', lessons);
});

test('the labs of az104 draft in order', () => {
  const course = vault(filesOf('az104'));
  expectChain(
    course,
    'Instructions/Labs',
    Object.keys(course.notes()).filter((note) => note.includes('/Labs/')),
  );
});

// In the plugin, where one core serves every folder.
test.each(fs.readdirSync(VAULTS))('the draft of each folder of %s imports cleanly', async (name) => {
  const app = await openObsidian({ files: filesOf(name) });
  await app.settle();
  const outcomes = await app.evaluate(({ plugin, app }) =>
    plugin.core.run(async (palee) => {
      const outcomes = [];
      for (const { path: folder } of app.vault.getAllFolders(true)) {
        const draft = await palee.draft({ folder, supporting: false }).catch(({ problem }) => problem);
        const preview = draft.text && (await palee.previewImport(new TextEncoder().encode(draft.text)));
        const isClean = preview
          ? preview.counts.update === draft.topics
          : draft.message === 'It has no notes to draft.';
        outcomes.push({
          folder,
          isClean,
          topics: draft.topics ?? 0,
          fault: preview?.errors[0] ?? draft.message,
        });
      }
      return outcomes;
    }),
  );
  expect(outcomes.filter(({ isClean }) => !isClean)).toEqual([]);
  expect(outcomes.some(({ topics }) => topics > 0)).toBe(true);
});
