// How the terminal writes a note, and what it keeps outside the vault.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { vault } from './palee.js';

const TWO = { 'a.md': 'A\n', 'b.md': 'B\n' };
const ID_FILE = '.local/state/palee/device-id';

test('a note stays the same file, with its creation time and its other names', () => {
  const notes = vault(TWO);
  fs.linkSync(notes.path('a.md'), notes.path('a.txt'));
  const { ino, birthtimeMs } = fs.statSync(notes.path('a.md'));
  expect(notes.run('adopt', 'a.md').exit).toBe(0);
  expect(notes.read('a.txt')).toContain('palee_id');
  expect(notes.run('undo', '-y').exit).toBe(0);
  expect(fs.statSync(notes.path('a.md'))).toMatchObject({ ino, birthtimeMs, size: 2 });
});

test('a note that a kill cuts off is mended from the journal', () => {
  const notes = vault(TWO);
  notes.options.fault = { before: 'b.md', then: 'cut' };
  notes.run('adopt', '--all', '-y');
  notes.options.fault = undefined;
  expect(notes.read('b.md')).toBe('---\npalee_');
  expect(notes.run('recover').stdout).toContain('1 note rolled back, 1 note cut off and mended');
  expect(notes.notes()).toEqual(TWO);
});

test('a busy note is tried again', () => {
  const notes = vault(TWO);
  notes.options.fault = { before: 'b.md', then: 'busy', times: 3 };
  expect(notes.json('adopt', '--all', '-y')).toMatchObject({ ok: true, notes: 2 });
});

test("OneDrive's files and folders are no links, and true links still are", () => {
  const notes = vault({ 'Folder/a.md': 'A\n' });
  fs.symlinkSync(notes.path('Folder'), notes.path('Link'), 'junction');
  notes.options.fault = { reparsePoints: true };
  expect(notes.json('adopt', '--all', '--dry-run').rows.map((row) => row.path)).toEqual(['Folder/a.md']);
});

test('the id of the device lasts, and a home folder that cannot hold one bars nothing', () => {
  const notes = vault(TWO);
  const id = () => fs.readFileSync(path.join(notes.home, ID_FILE), 'utf8');
  notes.run('adopt', 'a.md');
  const first = id();
  notes.run('review', 'a.md', 1);
  expect([first, id()]).toEqual([expect.stringMatching(/^\w{8,}\n$/), first]);

  notes.options.home = notes.path('b.md');
  expect([1, 2].map(() => notes.run('review', 'a.md', 1).exit)).toEqual([0, 0]);
  expect(fs.readdirSync(notes.path('PALEE/log'))).toHaveLength(2);
});

test.skipIf(process.platform === 'win32').each(['x;touch HIT', `it's "$(touch HIT)"`, '--force'])(
  'the command suggested for the id %s reaches palee as that id',
  (id) => {
    const notes = vault({ 'a.md': `---\npalee_id: ${JSON.stringify(id)}\npalee_schema: 1\n---\n` });
    const [line] = /palee review .*/.exec(notes.run('next').stdout);
    const script = `palee() { printf '%s\\n' "$@"; }; ${line}`;
    const words = spawnSync('sh', ['-c', script], { cwd: notes.root, encoding: 'utf8' })
      .stdout.trim()
      .split('\n');
    expect([words.at(-2), notes.exists('HIT')]).toEqual([id, false]);
    expect(notes.run(...words.slice(0, -1), 4).exit).toBe(0);
  },
);
