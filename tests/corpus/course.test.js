// Drafts real vaults. PALEE_SHARED names the folder that holds the corpus.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { vault } from '../terminal/palee.js';

const VAULTS = path.join(process.env.PALEE_SHARED ?? '', 'corpus/vaults');

function copyOf(name) {
  const root = path.join(VAULTS, name);
  const files = fs
    .readdirSync(root, { recursive: true })
    .filter((file) => fs.statSync(path.join(root, file)).isFile());
  return vault(Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(root, file))])));
}

function expectChain(course, folder, wanted) {
  const { topics } = YAML.parse(course.json('draft', folder).text);
  const byNumber = new Intl.Collator('en', { numeric: true }).compare;
  expect(topics.map((topic) => topic.path)).toEqual(wanted.sort(byNumber));
  expect(topics.slice(1).map((topic) => topic.depends_on)).toEqual(topics.slice(0, -1).map(({ id }) => [id]));
}

test('iot-en-zh drafts as its 24 English lessons in order', () => {
  const course = copyOf('iot-en-zh');
  const lessons = Object.keys(course.notes()).filter((note) =>
    /^\d[^/]*\/lessons\/[^/]*\/README\.md$/.test(note),
  );
  expect(lessons).toHaveLength(24);
  expectChain(course, '/', lessons);
});

test('the labs of az104 draft in order', () => {
  const course = copyOf('az104');
  expectChain(
    course,
    'Instructions/Labs',
    Object.keys(course.notes()).filter((note) => note.includes('/Labs/')),
  );
});

test.each(fs.readdirSync(VAULTS))('the draft of %s imports cleanly', (name) => {
  const course = copyOf(name);
  const { text, topics } = course.json('draft', '/', '--supporting');
  course.write('draft.yaml', text);
  expect(course.json('roadmap', '--from', 'draft.yaml', '--dry-run')).toMatchObject({
    errors: [],
    counts: { create: 0, update: topics, failed: 0 },
  });
});
