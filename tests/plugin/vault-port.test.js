// The plugin keeps every byte, whichever way Obsidian's uncertain behaviour turns out.
import { describe, expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { readFiles } from '../host/test-vault.js';
import { adopted, failure, row } from './adopt-steps.js';

const BOM = '\uFEFF';
const FILES = {
  'bom.md': `${BOM}# Café\n`,
  'both.md': `${BOM}---\r\nzip: 007 # mine\r\n---\r\n日本語\r\n`,
  'crlf.md': 'One\r\nTwo',
  'plain.md': 'Last.\n',
};
const NEVER = 3_600_000;

const SWITCHES = [
  {},
  { processGetsBom: false },
  { processGetsBom: false, processRestoresBom: true },
  { processGetsBom: false, processAlwaysWrites: true, processRethrows: false },
  { cachedReadDropsBom: false, saveAlwaysWrites: true },
  { statThrows: true, mkdirRecursive: false, mkdirRepeatable: false, oneQueue: true },
  { caseInsensitive: true, noticesOutsideChanges: false },
];

async function adoptAll(app, button = 'Adopt 4 notes') {
  await app.command('Adopt the whole vault');
  await app.click(button);
}

describe.each(SWITCHES)('under %o', (switches) => {
  test('marks and line ends survive a conflict, a rollback, adoption and undo', async () => {
    const app = await openObsidian({ files: FILES, switches });
    await app.open('both.md');
    const theirs = { ...FILES, 'plain.md': `${BOM}Theirs.\r\n` };
    app.before({ method: 'process', path: 'plain.md' }, () => app.write('plain.md', theirs['plain.md']));
    await adoptAll(app);
    expect(await failure(app)).toMatch('changed while');
    expect(app.files()).toEqual(theirs);

    await app.click('Adopt 4 notes');
    const notice = await app.notice('Adopted 4 notes');
    expect(adopted(app, theirs)).toEqual(Object.keys(FILES));
    expect(app.read('bom.md')).toMatch(/^\uFEFF---\n/);
    for (const path of ['both.md', 'crlf.md']) expect(app.read(path)).not.toMatch(/[^\r]\n/);
    await notice.getByRole('button', { name: 'Undo' }).click();
    await app.notice('4 notes restored');
    expect(app.files()).toEqual(theirs);
  });
});

test.each(['light', 'phone'])('folders are made level by level and taken back (%s)', async (layout) => {
  const files = { 'r.yaml': 'topics:\n  - { id: A, title: A, path: One/Two/Three/a.md }\n' };
  const app = await openObsidian({ files, layout, switches: SWITCHES[5] });
  await app.ribbon('Import a roadmap');
  await app.click('r.yaml');
  await app.click('Import 1 topic');
  const notice = await app.notice('1 created');
  expect(app.properties('One/Two/Three/a.md').palee_id).toBe('A');
  // As when a file vanishes while its folder is listed.
  const vanished = app.fail({ method: 'list', path: 'One/Two', times: 1 }, 'ENOENT');
  await notice.getByRole('button', { name: 'Undo' }).click();
  await app.notice('1 note removed');
  expect(vanished.hits).toBe(1);
  expect(app.exists('One')).toBe(false);
});

test('a note that is not UTF-8 is named and left alone', async () => {
  const latin1 = Buffer.from('Café', 'latin1');
  const app = await openObsidian({ files: { ...FILES, 'old.md': latin1 } });
  await app.command('Adopt the whole vault');
  expect(await row(app, 'old.md').innerText()).toMatch('UTF-8');
  await app.click('Adopt 4 notes');
  await app.notice('Adopted 4 notes');
  expect(app.bytes('old.md')).toEqual(latin1);
});

test('a note that was cut off inside a character is put back', async () => {
  const files = { 'a.md': '語'.repeat(1000) };
  const app = await openObsidian({ files });
  app.before({ method: 'write', path: 'a.md' }, async ({ bytes }) => {
    await app.write('a.md', bytes.subarray(0, -1));
    throw new Error('No space left');
  });
  await adoptAll(app, 'Adopt 1 note');
  expect(await failure(app)).toMatch('No space left');
  expect(app.files()).toEqual(files);
});

test('a note deleted during the write is not made again', async () => {
  const app = await openObsidian({ files: FILES });
  app.before({ method: 'process', path: 'plain.md' }, () => app.remove('plain.md'));
  await adoptAll(app);
  expect(await failure(app)).toMatch('changed while');
  expect(app.files()).toEqual({ ...FILES, 'plain.md': undefined });
});

test('nothing is written through a link out of the vault', async () => {
  const app = await openObsidian({ files: FILES });
  const outside = await app.linkOutside('Shared', { 'theirs.md': 'Not ours.' });
  await app.command('Adopt the whole vault');
  expect(await row(app, 'Shared/theirs.md').innerText()).toMatch('outside the vault');
  await app.click('Adopt 4 notes');
  await app.notice('Adopted 4 notes');
  expect(readFiles(outside, 'utf8')).toEqual({ 'theirs.md': 'Not ours.' });
});

describe('an open editor', () => {
  const open = () => openObsidian({ files: FILES, switches: { saveDelay: NEVER, dirtyEditorMerges: false } });
  const save = (app) => app.evaluate(({ app }) => app.workspace.activeEditor.save());

  test('is saved first, so that neither the typing nor the adoption is lost', async () => {
    const app = await open();
    await app.open('plain.md');
    await app.type('Unsaved.');
    await adoptAll(app);
    await app.notice('Adopted 4 notes');
    await save(app);
    expect(app.read('plain.md')).toMatch(/^---\npalee_id.*Last\.\nUnsaved\.$/s);
  });

  test('that changes during the write is a conflict', async () => {
    const app = await open();
    await app.open('plain.md');
    const type = () => app.evaluate(({ app }) => app.workspace.activeEditor.editor.setValue('Typed.'));
    app.before({ method: 'process' }, type);
    await adoptAll(app);
    expect(await failure(app)).toMatch(/plain\.md.*changed while/s);
    await save(app);
    expect(app.files()).toEqual({ ...FILES, 'plain.md': 'Typed.' });
  });
});
