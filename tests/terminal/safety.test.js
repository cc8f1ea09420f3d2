import fs from 'node:fs';
import { expect, test } from 'vitest';
import { vault } from './palee.js';

const THREE = { 'a.md': 'A\n', 'b.md': 'B\n', 'c.md': 'C\n' };
const topic = (id, lines = '') => `---\npalee_id: ${id}\npalee_schema: 1\n${lines}---\n`;

function killedMidway() {
  const notes = vault(THREE);
  notes.options.fault = { before: 'b.md', then: 'kill' };
  notes.run('adopt', '--all', '-y');
  notes.options.fault = undefined;
  expect(notes.notes()).toEqual({ ...THREE, 'a.md': expect.stringContaining('palee_id') });
  return notes;
}

test('recover rolls a killed batch back ', () => {
  const notes = killedMidway();
  expect(notes.run('recover').stdout).toContain('1 note rolled back');
  expect([notes.notes(), notes.run('recover').stdout]).toEqual([THREE, 'Nothing to recover.\n']);
});

test('any write recovers first, and says so', () => {
  const notes = killedMidway();
  expect(notes.run('adopt', 'c.md').stderr).toContain('was interrupted');
  expect(notes.notes()).toEqual({ ...THREE, 'c.md': expect.stringContaining('palee_id') });
});

test('a running operation keeps others out, and holds one lock with the specified data', async () => {
  const notes = vault(THREE);
  notes.options.fault = { before: 'b.md', then: 'hold' };
  const { child, output, ended } = notes.start(['adopt', '--all', '-y']);
  await expect.poll(output).toContain('held');
  notes.options.fault = undefined;

  const locks = fs
    .readdirSync(notes.path('.palee/locks'), { recursive: true })
    .filter((name) => name.endsWith('.json'));
  expect(locks.map((name) => JSON.parse(notes.read(`.palee/locks/${name}`)))).toMatchObject([
    {
      lock_id: expect.stringMatching(/^L-/),
      pid: child.pid,
      target: expect.any(String),
      hostname: expect.any(String),
      created_at: expect.any(String),
    },
  ]);
  expect([notes.run('recover').exit, notes.run('adopt', 'c.md').exit]).toEqual([4, 4]);
  notes.write('../release', '');
  expect([(await ended).exit, notes.json('migrate').schema_v1]).toEqual([0, 3]);
});

test('history lists changes, and undo takes back the last or a named one', async () => {
  const notes = vault(THREE);
  for (const name of Object.keys(THREE)) notes.run('adopt', name);
  const { entries } = notes.json('history');
  expect(entries.map(({ operation }) => operation.label)).toEqual(['Adopt c.md', 'Adopt b.md', 'Adopt a.md']);
  expect(notes.run('undo').exit).toBe(2);
  notes.run('undo', entries[2].operation.id, '-y');
  await notes.converse(['undo'], ['Undo it?', 'y\r']);
  expect(notes.notes()).toEqual({ ...THREE, 'b.md': expect.stringContaining('palee_id') });
});

test('undo asks about later study, and redo brings it back', async () => {
  const notes = vault(THREE);
  const { operation } = notes.json('adopt', '--all', '-y');
  notes.run('review', 'a.md', '4');
  const studied = notes.notes();
  expect(notes.json('undo', operation)).toMatchObject({ exit_code: 4, error: { code: 'later_study' } });
  await notes.converse(['undo', operation], ['Undo all of it?', 'y\r']);
  expect(notes.notes()).toEqual(THREE);
  expect(notes.json('history')).toMatchObject({ entries: [], undone: [{ notes: 3 }] });
  expect(notes.json('redo', '--dry-run').restored).toHaveLength(3);
  expect(notes.json('redo', operation, '-y')).toMatchObject({ ok: true, operation });
  expect([notes.notes(), notes.run('redo').stdout]).toEqual([studied, 'Nothing to redo.\n']);
});

test('undo names a note that it cannot take back, once', () => {
  const notes = vault(THREE);
  notes.run('adopt', 'a.md');
  notes.write('a.md', notes.read('a.md').replace('---\n', '---\ntags: [math\n'));
  for (const flags of [[], ['-y'], ['--dry-run']]) {
    const { stdout, stderr, exit } = notes.run('undo', ...flags);
    expect([`${stdout}${stderr}`.match(/a\.md/g).length, exit]).toEqual([1, 2]);
  }
});

test('unadopt shows who depends on a topic, and offers the keys that may be yours', async () => {
  const notes = vault({ 'a.md': topic('T-a', 'title: A\n'), 'b.md': topic('T-b', 'depends_on: [T-a]\n') });
  const { output } = await notes.converse(
    ['unadopt', 'a.md'],
    ['Stop tracking?', 'y\r'],
    ['Also remove', 'y\r'],
  );
  expect(output).toContain('b.md depends on A');
  expect(notes.read('a.md')).toBe('');
});

test('validate --remove takes a missing prerequisite from the topics that need it', () => {
  const notes = vault({ 'a.md': '---\npalee_id: T-a\npalee_schema: 1\ndepends_on: [T-gone]\n---\n' });
  expect(notes.run('validate', '--fix', '-y').exit).toBe(3);
  expect(notes.run('validate', '--remove', 'T-other', '-y').exit).toBe(2);
  expect(notes.run('validate', '--remove', 'T-gone', '-y').exit).toBe(0);
  expect(notes.read('a.md')).toContain('depends_on: []');
});

test('validate --fix asks which note keeps a shared id', async () => {
  const notes = vault({ 'a.md': topic('T-a'), 'a copy.md': topic('T-a') });
  expect(notes.run('validate', '--fix', '-y').exit).toBe(3);
  const { exit } = await notes.converse(
    ['validate', '--fix'],
    ['Which one keeps it?', '\r'],
    ['Repair them?', 'y\r'],
  );
  expect([exit, notes.read('a.md')]).toEqual([0, topic('T-a')]);
});
