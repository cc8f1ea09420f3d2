import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { vault } from './palee.js';

const THREE = { 'a.md': 'A\n', 'b.md': 'B\n', 'c.md': 'C\n' };

describe('palee adopt', () => {
  test('marks each note with its fate', () => {
    const notes = vault({
      'new.md': '#go',
      'old.md': '---\npalee_id: T-old\n---\n',
      'draft.md': '#go',
      'board.md': '---\nkanban-plugin: board\n---\n',
      'other.md': '#stop',
      'broken.md': '---\na: b: c\n---\n',
    });
    const before = notes.notes();
    const { exit, stdout } = notes.run(
      'adopt',
      '--all',
      '--tag',
      'go',
      '--exclude',
      'dr*',
      '--verbose',
      '--dry-run',
    );
    const marked = stdout.match(/^\S \w+\.md/gm);
    expect(marked).toEqual(['- board.md', '! broken.md', '- draft.md', '+ new.md', '= old.md', '~ other.md']);
    expect([exit, notes.notes(), notes.exists('.palee')]).toEqual([0, before, false]);
  });

  test('asks before a batch, and takes no for an answer', async () => {
    const notes = vault(THREE);
    expect((await notes.converse(['adopt', '--all'], ['Adopt them?', 'n\r'])).exit).toBe(0);
    expect(notes.notes()).toEqual(THREE);
    expect((await notes.converse(['adopt', '--all'], ['Adopt them?', 'y\r'])).output).toContain(
      'Adopted 3 notes',
    );
  });

  test('prints one JSON value, errors included', () => {
    const notes = vault(THREE);
    expect(notes.json('adopt', 'a.md')).toMatchObject({
      ok: true,
      notes: 1,
      rows: [{ path: 'a.md', fate: 'adopt' }],
    });
    for (const args of [
      ['adopt', 'a.md'],
      ['adopt', '--all'],
      ['adopt', '--colour'],
      ['nonsense'],
      ['adopt', '--all', '-y', '--include', ''],
      ['roadmap'],
    ]) {
      expect(notes.json(...args)).toMatchObject({ ok: false, exit_code: 2, error: { kind: 'usage' } });
    }
  });

  test("reads the plugin's settings, and names them when they are broken", () => {
    const data = '.obsidian/plugins/palee/data.json';
    const notes = vault({
      ...THREE,
      [data]: '\uFEFF{"defaultDifficulty": "advanced", "alwaysExclude": "b*"}',
    });
    notes.run('adopt', '--all', '-y');
    expect([notes.properties('a.md').difficulty, notes.read('b.md')]).toEqual(['advanced', 'B\n']);
    notes.write(data, '{');
    expect(notes.json('adopt', '--all', '-y')).toMatchObject({ exit_code: 2, error: { path: data } });
  });

  test('takes paths from the root, from the current folder, and absolute ones', () => {
    const notes = vault({ 'top.md': '', 'sub/a.md': '', 'sub/b.md': '', 'sub/c.md': '', 'other.md': '' });
    notes.options.cwd = notes.path('sub');
    for (const given of ['top.md', 'a.md', notes.path('sub/b.md')])
      expect(notes.run('adopt', given).exit).toBe(0);
    expect(notes.json('adopt', '.', '-y').notes).toBe(1);
    expect([notes.read('other.md'), notes.run('adopt', notes.home, '-y').exit]).toEqual(['', 2]);
  });

  test("never lets a note's text drive the terminal", () => {
    const notes = vault({ 'a.md': '---\ntitle: x\n"\\e[2J": 1\n"\\e[2J": 2\n---\n' });
    const { output } = notes.run('adopt', 'a.md');
    expect(output).toContain('\\u001b[2J');
    expect(output).not.toContain('\u001b');
  });

  test.each([
    ['a full disk', 'fail', 5],
    ['Ctrl+C', 'interrupt', 130],
  ])('rolls back after %s', (_name, then, exit) => {
    const notes = vault(THREE);
    notes.options.fault = { before: 'b.md', then };
    expect([notes.run('adopt', '--all', '-y').exit, notes.notes()]).toEqual([exit, THREE]);
  });

  test('never overwrites a note that changes at the last moment', () => {
    const notes = vault(THREE);
    notes.options.fault = { before: 'b.md', then: { append: 'c.md' } };
    expect(notes.json('adopt', '--all', '-y')).toMatchObject({ exit_code: 4, error: { path: 'c.md' } });
    expect(notes.notes()).toEqual({ ...THREE, 'c.md': 'C\nWritten meanwhile.\n' });
  });

  test('keeps every byte of notes around the size of its read buffer', () => {
    const sizes = [128 * 1024 - 1, 128 * 1024, 128 * 1024 + 1, 700_000];
    const bodyOf = (size) => 'abcdefg'.repeat(100_000).slice(0, size);
    const notes = vault(Object.fromEntries(sizes.map((size) => [`${size}.md`, bodyOf(size)])));
    expect(notes.json('adopt', '--all', '-y').notes).toBe(4);
    for (const size of sizes) expect(notes.read(`${size}.md`).split('---\n')[2] === bodyOf(size)).toBe(true);
  });

  test('keeps modes, and refuses a read-only note by name', () => {
    const notes = vault(THREE);
    const modeOf = (name) => fs.statSync(notes.path(name)).mode;
    fs.chmodSync(notes.path('a.md'), 0o640);
    fs.chmodSync(notes.path('b.md'), 0o444);
    const mode = modeOf('a.md');
    expect(notes.run('adopt', '--all', '-y').output).toContain('b.md: The note is read-only');
    expect([modeOf('a.md'), notes.properties('a.md').title, notes.read('b.md')]).toEqual([mode, 'a', 'B\n']);
    expect(notes.run('adopt', 'b.md').exit).toBe(2);
  });

  test('follows a link that stays in the vault, and none that leaves it', () => {
    const notes = vault({ 'real/a.md': 'A', '../outside/o.md': 'O' });
    fs.symlinkSync(notes.path('real'), notes.path('inside'), 'junction');
    fs.symlinkSync(notes.path('../outside'), notes.path('away'), 'junction');
    expect(notes.run('adopt', 'away/o.md').exit).toBe(2);
    expect(notes.json('adopt', 'inside/a.md').rows).toMatchObject([{ path: 'real/a.md' }]);
    expect([notes.json('adopt', '--all', '-y').total, notes.read('../outside/o.md')]).toEqual([1, 'O']);
  });
});
