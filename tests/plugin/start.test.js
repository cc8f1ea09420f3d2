// Starting a course, its new notes, and suggested prerequisites.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { button, field, row, topic } from './adopt-steps.js';
import { onScreen } from './study-steps.js';

const FILES = {
  'Lecture 1 - Start.md': '---\ncourse: OS\n---\nThe [[Kernel]] runs all of it.\n',
  'Lecture 2 - Threads.md': 'course:: OS\n',
  'Gossip.md': 'course:: OS\n',
  'Kernel.md': 'The core.\n',
};

async function enable(files) {
  const app = await openObsidian({ files });
  await app.settle();
  await app.disablePlugin();
  await app.enablePlugin();
  await app.settle();
  return app;
}

test('a new user starts a course, and is offered a later note', async () => {
  const app = await enable(FILES);
  await app.modal.getByRole('button', { name: 'OS 3 notes with course: OS' }).click();
  await row(app, 'Gossip.md').getByRole('checkbox').uncheck();
  await app.setting('Take in the 1 note that these link to').locator('.checkbox-container').click();
  await app.modal.getByText('3 of 4 notes will join.').waitFor();
  await app.click('Continue');
  await app.modal
    .locator('.palee-map-card[data-path="Lecture 2 - Threads.md"][data-state="locked"]')
    .waitFor();
  await app.modal.getByRole('checkbox', { name: /is numbered right after/ }).uncheck();
  await app.modal.getByText('3 topics and 1 prerequisite, beginning with Kernel.').waitFor();
  expect(app.files()).toEqual(FILES);
  await app.click('Start the course');
  await onScreen(app.view('palee-review'), 'Kernel');
  expect(app.properties('Lecture 1 - Start.md')).toMatchObject({
    palee_tracks: ['OS'],
    depends_on: [app.properties('Kernel.md').palee_id],
  });

  await app.evaluate(({ app }) => app.vault.create('Lecture 3 - Locks.md', 'course:: OS\n').then(() => null));
  await app.ribbon('Open today');
  const offer = app.view('palee-today').locator('.palee-new-notes');
  await offer.getByText('1 new note matches OS.').waitFor();
  await offer.getByText('Have a look').click();
  await app.modal.getByText('1 of 2 notes will join.').waitFor();
  await app.click('Continue');
  await app.click('Add 1 note');
  await offer.waitFor({ state: 'hidden' });
  expect(app.properties('Lecture 3 - Locks.md').palee_order).toEqual([4]);
});

test("a folder's menu starts a course, apart from one whose folder has the same name", async () => {
  const app = await openObsidian({
    files: {
      'Labs/Optics.md': topic('T-optics', 'Optics', 'palee_tracks: [Labs]\n'),
      'Autumn/Labs/Acids.md': 'Sour.\n',
    },
  });
  await app.settle();
  await app.rightClick('Autumn/Labs');
  await app.menu('Start a course');
  await app.modal.getByText('1 of 1 note will join.').waitFor();
  expect(await field(app, 'Name of the course').inputValue()).toBe('Autumn Labs');
  await app.click('Continue');
  await app.modal.locator('.palee-map-card').waitFor();
  await app.click('Start the course');
  await onScreen(app.view('palee-review'), 'Acids');
  expect(app.properties('Autumn/Labs/Acids.md').palee_tracks).toEqual(['Autumn Labs']);
});

test('a vault with topics is not interrupted, and its notes suggest prerequisites', async () => {
  const app = await enable({
    'Limit.md': topic('T-limit', 'Limit'),
    'Derivative.md': topic('T-derivative', 'Derivative').replace(
      'My notes.',
      'It is the limit of a quotient.',
    ),
    'Chain rule.md': topic('T-chain', 'Chain rule', 'up: "[[Derivative]]"\n'),
  });
  expect(await app.page.locator('.modal').count()).toBe(0);

  await app.rightClick('Derivative.md');
  await app.menu('Edit prerequisites');
  await app.modal.getByText('“It is the limit of a quotient.”').waitFor();
  await app.click('Add Limit');
  await app.modal.locator('.palee-changes').getByText('Limit', { exact: true }).waitFor();
  await app.click('Save');
  await expect.poll(() => app.properties('Derivative.md').depends_on).toEqual(['T-limit']);
  await app.page.locator('.modal').waitFor({ state: 'detached' });

  await app.command('Suggest prerequisites');
  await app.choose('All topics');
  await app.click('Add 1 prerequisite');
  await expect.poll(() => app.properties('Chain rule.md').depends_on).toEqual(['T-derivative']);
});

test('the adoption dialog hints at a wildcard, and lists first what the filter lets through', async () => {
  const app = await openObsidian({ files: { 'Art.md': '', 'Spanish nouns.md': '', 'Spanish verbs.md': '' } });
  await app.command('Adopt the whole vault');
  await field(app, 'Include').fill('Spanish');
  await app.modal.getByText('Spanish* matches 2 notes.').waitFor();
  await field(app, 'Include').fill('Spanish*');
  await button(app, 'Adopt 2 notes').waitFor();
  expect(await app.modal.locator('.palee-row-name').allTextContents()).toEqual([
    'Spanish nouns',
    'Spanish verbs',
    'Art',
  ]);
});

test("a course can be started by finding one's level in it", async () => {
  const app = await enable(FILES);
  await app.modal.getByRole('button', { name: 'OS 3 notes with course: OS' }).click();
  await app.modal.getByText('notes will join.').waitFor();
  await app.click('Continue');
  await app.modal.locator('.palee-map-card').first().waitFor();
  await app.modal.getByRole('link', { name: 'Start, and find my level' }).click();
  await app.view('palee-placement').getByText('Question 1 of at most 3').waitFor();
});
