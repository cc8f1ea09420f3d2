// PALEE in Obsidian's own places: bases, `obsidian://` links and the command line.
import { expect, test } from 'vitest';
import { vault } from '../terminal/palee.js';
import { openVault } from './safety-steps.js';
import { button, DUE, expectList, onScreen, topic } from './study-steps.js';

const NOW = '2027-01-01T09:00:00Z';
const QUESTION = '> [!question] What is a cell?\n> A unit of life.\n';
const base = (unit) => `filters:
  and:
    - unit == "${unit}"
views:
  - { type: palee-today, name: Study }
  - { type: palee-map, name: Map }
`;
const FILES = {
  'Bio/Cells.md': topic('T-cells', 'unit: one\n', QUESTION),
  'Bio/Genes.md': topic('T-genes', 'unit: one\ndepends_on: [T-cells, T-sets]\n'),
  'Bio/Diary.md': '---\nunit: one\n---\nNo topic.\n',
  'Maths/Sets.md': topic('T-sets', `unit: two\n${DUE}`),
  'Maths/Sums & more.md': topic('T-sums 1', 'unit: two\n'),
  'Unit.base': base('one'),
};
const open = (options) => openVault(FILES, { now: NOW, ...options });

test('a base shows Today and the map for what it selects, and follows its filters', async () => {
  const app = await open();
  const view = await app.openBase('Unit.base');
  await expectList(view, 'ready_to_learn', ['Cells']);
  await view.getByText('1 review due elsewhere.').waitFor();
  await app.write('Unit.base', base('three'));
  await view.getByText('This base selects no topic.').waitFor();
  await app.write('Unit.base', base('two'));
  await expectList(view, 'reviews_due', ['Sets']);

  await button(view, 'Map').click();
  const expectCards = (titles) =>
    expect
      .poll(async () => (await view.locator('.palee-map-card > .palee-map-title').allTextContents()).sort())
      .toEqual(titles);
  await expectCards(['Sets', 'Sums & more']);
  expect(await view.locator('.palee-today').count()).toBe(0);
  await app.write('Unit.base', base('one'));
  await expectCards(['Cells', 'Genes']);

  // A prerequisite that the base does not select joins its map as a guest.
  await view.locator('[data-path="Bio/Genes.md"]').click();
  await view.locator('.palee-map-neighbour', { hasText: 'Sets' }).click();
  await view.locator('.is-guest[data-path="Maths/Sets.md"]').waitFor();
  await expectCards(['Cells', 'Genes', 'Sets']);

  // The round keeps to the base, although Sets is due.
  await button(view.locator('.bases-toolbar'), 'Study').click();
  await button(view, 'Start studying').click();
  await onScreen(app.view('palee-review'), 'Cells');
  expect(app.files()).toEqual(FILES);
  expect(await app.disablePlugin()).toEqual([]);
});

test('links open Today, a quiz or a topic, and write nothing', async () => {
  // With Bases turned off, which must not keep the rest from loading.
  const app = await open({ switches: { bases: false } });
  const today = app.view('palee-today');
  await app.follow('obsidian://palee?vault=Vault&today&folder=Bio');
  await expectList(today, 'ready_to_learn', ['Cells']);
  await app.follow('obsidian://palee?today&track=Physics');
  await app.notice('There is no track "Physics".');
  await app.follow('obsidian://palee?topic=Cells&grade=5');
  await app.notice('PALEE does not understand "grade" in a link.');
  await app.follow('obsidian://palee');
  await today.locator('.palee-chip', { hasText: 'Bio' }).waitFor();

  await app.follow('obsidian://palee?topic=Sums%20%26%20more');
  expect(await app.activeFile()).toBe('Maths/Sums & more.md');
  await app.evaluate(() => {
    window.navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await app.command('Copy link to current topic');
  await app.notice('Copied a link to Sums & more.');
  const copied = await app.evaluate(() => window.copied);
  expect(copied).toBe('obsidian://palee?vault=Vault&topic=T-sums%201');

  await app.follow('obsidian://palee?quiz=Bio');
  await app.view('palee-quiz').getByText('What is a cell?').waitFor();
  await app.follow(copied);
  expect(await app.activeFile()).toBe('Maths/Sums & more.md');
  expect([app.files(), app.exists('PALEE')]).toEqual([FILES, false]);
});

test("Obsidian's command line prints what the terminal prints", async () => {
  const app = await open();
  const terminal = vault(FILES);
  terminal.options.now = NOW;
  const printed = (...words) => terminal.run(...words).output.trimEnd();
  const json = async (...words) => JSON.parse(await app.commandLine(...words, 'json'));

  expect(await app.commandLine('palee:plan')).toBe(printed('plan'));
  expect(await json('palee:plan', 'where=unit=two', 'all')).toEqual(
    terminal.json('plan', '--where', 'unit=two', '--all'),
  );
  expect(await json('palee:next', 'minutes=x')).toEqual(terminal.json('next', '--minutes', 'x'));
  expect(await app.commandLine('palee:next', 'foldr=Bio')).toMatch(/^Error: unknown option 'foldr'/);
  expect(await app.commandLine('palee:review', 'topic=Sets', 'grade=9')).toBe(printed('review', 'Sets', 9));
  expect(app.files()).toEqual(FILES);

  expect(await app.commandLine('palee:review', 'topic=Sets', 'grade=4')).toBe(printed('review', 'Sets', 4));
  expect(app.properties('Maths/Sets.md')).toMatchObject({ repetition: 3, last_quality: 4 });
  // What it suggests is typed as it is here.
  expect(await app.commandLine('palee:review', 'topic=Sets', 'grade=4')).toContain('add force.');
  expect(await json('palee:review', 'topic=Sets', 'grade=4', 'force')).toMatchObject({
    ok: true,
    counted: true,
  });
  expect(await app.commandLine('palee:next', 'folder=Maths')).toMatch(
    /Then grade it: obsidian palee:review topic=['"]T-sums 1['"] grade=0-5/,
  );
});
