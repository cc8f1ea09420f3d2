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

test('a week of study in 0.1.0 opens whole, undoes back to the first byte, and redoes', () => {
  const notes = thaw('0.1.0/after');
  const studied = notes.notes();
  const figures = () => {
    const { streak, assessed, reviews_by_day } = notes.json('progress');
    return { streak, assessed, reviews: reviews_by_day.reduce((sum, day) => sum + day.reviews, 0) };
  };
  // As 0.1.0 reported them.
  const reported = { streak: 2, assessed: 2, reviews: 7 };
  expect(figures()).toEqual(reported);
  expect(notes.json('validate', '--strict').findings).toEqual([]);
  expect(notes.run('session', 'list').stdout).toMatch(/Limits[^]*Sets|Sets[^]*Limits/);

  const ids = notes.json('history').entries.map(({ operation }) => operation.id);
  expect(ids).toHaveLength(11);
  expect(notes.json('undo', ids.at(-1), '-y').error.code).toBe('later_study');
  expect(notes.json('undo', ids.at(-1), '--with-later', '-y')).toMatchObject({ ok: true, problems: [] });
  expect([notes.notes(), figures().reviews]).toEqual([thaw('0.1.0/before').notes(), 0]);
  expect(notes.json('redo', '-y')).toMatchObject({ ok: true, problems: [] });
  expect([notes.notes(), figures()]).toEqual([studied, reported]);

  // 0.1.0 left an early pass out of the history, so that goes with the grade on which it rests.
  for (const id of ids)
    expect(notes.json('undo', id, '--with-later', '-y')).toMatchObject({ ok: true, problems: [] });
  expect([notes.notes(), figures().reviews]).toEqual([thaw('0.1.0/before').notes(), 0]);
});
