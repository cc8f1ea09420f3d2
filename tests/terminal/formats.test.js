// A vault as each format version stored it. The fixtures are frozen: if this fails, mend the code.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { vault } from './palee.js';

function thaw(fixture) {
  const notes = vault();
  fs.cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), notes.root, { recursive: true });
  notes.options.now = '2026-12-26T10:00:00Z';
  return notes;
}

test('format 1 opens whole, recovers, and undoes back to the first byte', () => {
  const notes = thaw('format-1/after');
  expect(notes.json('recover', '--other-devices').done).toEqual([
    expect.stringContaining('1 note rolled back'),
  ]);
  expect(notes.json('plan').reviews_due).toMatchObject([{ title: 'Sets and functions' }]);
  expect(notes.run('session', 'list').stdout).toContain('Sets and functions');
  expect(notes.json('adopt', '--all', '--dry-run').counts.excluded).toBe(1);

  const kinds = notes.json('history').entries.map(({ operation }) => operation.kind);
  expect(kinds).toEqual(['unadopt', 'assess', 'review', 'import', 'adopt']);
  for (const kind of kinds) expect(notes.json('undo', '-y'), kind).toMatchObject({ ok: true, problems: [] });
  expect(notes.notes()).toEqual(thaw('format-1/before').notes());
});
