// Recall, minutes, exams and the fitting of FSRS in Obsidian.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { forgetfulLog } from '../fixtures/forgetful-log.js';
import { DUE, answerAll, button, expectList, onScreen, openStudy, topic } from './study-steps.js';

const LESSON = 'Six plain words stand in here. '.repeat(150);
const CHAIN = {
  'Maths/Sets.md': topic('T-sets', '', LESSON),
  'Maths/Maps.md': topic('T-maps', 'depends_on: [T-sets]\n', LESSON),
  'Maths/Groups.md': topic('T-groups', 'depends_on: [T-maps]\n', LESSON),
};

test.each(['light', 'phone'])('an exam is set, lived through, and ends (%s)', async (layout) => {
  const { app, today, review } = await openStudy(CHAIN, { layout });
  const morning = async (day) => {
    await app.dismissNotices();
    await app.setClock(`2027-01-${day}T09:00:00Z`);
    await app.ribbon('Open today');
  };
  await today.getByLabel('Set an exam').click();
  await app.modal.getByLabel('Name').fill('Algebra');
  await app.modal.getByLabel('Day', { exact: true }).fill('2026-12-01');
  await app.modal.getByText('2026-12-01 has passed.').waitFor();
  await app.modal.getByLabel('Day', { exact: true }).fill('2027-01-04');
  await app.modal.getByLabel('Minutes a day').fill('2');
  await app.modal.getByText('On track, at 2 min').waitFor();
  await app.click('Save');
  await app.notice('Algebra is in 3 days');
  await morning('01');
  await today.getByText('3 of 3 topics unread').waitFor();

  await button(today, 'Start studying').click();
  await onScreen(review, 'Sets');
  expect(await review.getByText('1 day').allTextContents()).toEqual([
    ' Next review in 1 day, whichever you choose.',
  ]);
  await button(review, /^Hard/).click();
  await review.getByText('The plan for Algebra goes on tomorrow.').waitFor();

  await morning('03');
  await today.getByText('· tomorrow').waitFor();
  await today.getByText('Not on track').waitFor();
  await button(today, /^Plan \d+ minutes a day/).click();
  await today.getByText(/^On track/).waitFor();
  await morning('03');
  await today.getByLabel('Change the exam').click();
  await app.modal.getByLabel('Minutes a day').fill('30');
  await app.modal.getByText('On track, at 30 min').waitFor();
  await app.click('Save');
  await morning('03');
  await expectList(today, 'ready_to_learn', ['Maps', 'Groups']);
  await button(today, 'Start studying').click();
  for (const title of ['Maps', 'Groups', 'Sets']) {
    await onScreen(review, title);
    if (title === 'Sets') await button(review, 'Show the note').click();
    await button(review, /^Hard/).click();
  }
  await review.getByText('Algebra is tomorrow. Good luck!').waitFor();
  await button(review, 'See progress').click();
  await app.view('palee-progress').getByRole('img', { name: 'The road to Algebra: 3 topics read' }).waitFor();

  await morning('05');
  await expectList(today, 'reviews_due', ['Groups', 'Maps']);
  expect(await today.getByText('Algebra').count()).toBe(0);
});

test("an exam from a folder's menu follows the folder, and its removal can be undone", async () => {
  const { app, today } = await openStudy({ ...CHAIN, 'Rome.md': topic('T-rome') });
  await app.rightClick('Maths');
  await app.menu('Set an exam');
  await app.modal.getByLabel('Day', { exact: true }).fill('2027-02-01');
  await app.modal.getByText('3 of 3 topics unread').waitFor();
  await app.click('Save');
  await app.notice('Maths is in 31 days');
  await app.rename('Maths', 'Algebra');
  await today.locator('[data-path="Algebra/Sets.md"]').getByText('for Maths').waitFor();
  await today.getByLabel('Change the exam').click();
  await app.modal.locator('.palee-chip').getByText('Algebra').waitFor();
  await app.click('Remove');
  await expectList(today, 'ready_to_learn', ['Sets', 'Rome']);
  await button(await app.notice('Removed the exam Maths.'), 'Undo').click();
  await expectList(today, 'ready_to_learn', ['Sets', 'Maps', 'Groups', 'Rome']);
});

test('a few minutes hold in the round, and what waits can follow', async () => {
  const files = {
    'a.md': topic('T-a', '', LESSON),
    'b.md': topic('T-b', '', LESSON),
    'c.md': topic('T-c', DUE),
  };
  const { app, today, review } = await openStudy(files);
  await today.getByText('About 13 min').waitFor();
  await button(today, 'I have less time').click();
  await app.menu('I have 10 minutes');
  await today.getByText('1 new topic waits, about 6 min.').waitFor();
  await button(today, 'Start studying').click();
  await button(review, 'Show the note').click();
  await button(review, /^Hard/).click();
  await onScreen(review, 'a');
  await button(review, /^Hard/).click();
  for (const place of [review, today]) await place.getByText('Nothing else fits in 10 min').waitFor();
  await button(review, 'Keep going').click();
  await onScreen(review, 'b');
});

test('recall shows in Today, on the map and in the panel of a topic', async () => {
  const { app, today, review } = await openStudy({
    'Sets.md': topic('T-sets', DUE),
    'New.md': topic('T-new'),
  });
  await today.getByText('due today · ~90%').waitFor();
  await app.command('Open the map');
  const map = app.view('palee-map');
  const colour = () =>
    map.locator('[data-path="Sets.md"]').evaluate((card) => getComputedStyle(card).borderColor);
  const byState = await colour();
  await map.getByLabel('Colour by estimated recall').click();
  await map.getByLabel('Sets: Due. Recall about 90%').waitFor();
  await expect.poll(colour).not.toBe(byState);

  await app.rightClick('Sets.md');
  await app.menu('Show recall and reviews');
  await app.modal.getByRole('img', { name: /forgetting curve.*about 90%/ }).waitFor();
  await app.click('Review now');
  await button(review, 'Show the note').click();
  await button(review, /^Almost/).click();
  await onScreen(review, 'New');
  await app.rightClick('Sets.md');
  await app.menu('Show recall and reviews');
  await app.modal.getByRole('listitem').getByText('Almost').waitFor();
});

test('a slipping topic and a stalled course each offer their assessment', async () => {
  const { app, today } = await openStudy({
    'Slips.md': topic(
      'T-slips',
      'topic_mastery: 0.8\nlapses: 2\nlast_quality: 1\nlast_reviewed_at: 2026-12-31\ndue_at: 2027-01-02\n',
    ),
    'Sets.md': topic('T-sets', 'last_quality: 3\nlast_reviewed_at: 2026-12-31\ndue_at: 2027-01-06\n'),
    'Groups.md': topic('T-groups', 'depends_on: [T-sets]\n'),
  });
  await button(today.locator('[data-list=slipping]'), /^Assess$/).click();
  await answerAll(app, 'Mostly');
  await app.click('Save');
  await expectList(today, 'slipping', []);
  await app.dismissNotices();
  await today.getByText('To go on, assess Sets: it holds back Groups.').waitFor();
  await button(today, 'Assess it now').click();
  await answerAll(app, 'Mostly');
  await app.click('Save');
  await expectList(today, 'ready_to_learn', ['Groups']);
});

test('an open Progress tab sees an early pass, even with a hidden log', async () => {
  const { app, review } = await openStudy(
    { 'Sets.md': topic('T-sets', DUE) },
    { now: '2026-12-30T09:00:00Z' },
  );
  await app.evaluate(({ plugin }) => plugin.context.settings.update({ dataFolder: '.study' }));
  await app.command('Open progress');
  const progress = app.view('palee-progress');
  await progress.getByText('1 review in 20 weeks').waitFor();
  await app.rightClick('Sets.md');
  await app.menu('Review now');
  await button(review, 'Show the note').click();
  await button(review, /^Hard/).click();
  await progress.getByText('2 reviews in 20 weeks').waitFor({ state: 'attached' });
});

test('the settings choose the scheduler, the retention and the start of the day, and FSRS is fitted', async () => {
  const files = { 'Sets.md': topic('T-sets', DUE), 'PALEE/log/log-2026.md': forgetfulLog() };
  const { app, today } = await openStudy(files, { now: '2027-01-01T03:00:00Z' });
  await app.openSettings();
  await app.setting('A day starts at').locator('input').fill('4');
  await app.setting('Retention').locator('select').selectOption('85%');
  await app.setting('Scheduler').locator('select').selectOption('FSRS');
  await app.notice('FSRS now follows your own memory, fitted to 450 reviews.');
  await app.page.keyboard.press('Escape');
  expect(fs.readdirSync(`${app.folder}/PALEE/memory`)).toHaveLength(1);
  expect(await app.evaluate(({ plugin }) => plugin.context.settings.current.retention)).toBe(0.85);
  await today.getByText('Thursday, Dec 31').waitFor();
  await expectList(today, 'reviews_due', []);
  await app.setClock('2027-01-01T04:01:00Z');
  await expectList(today, 'reviews_due', ['Sets']);
});

test('ended sessions can be read, also by topic', async () => {
  const { app, today } = await openStudy({ 'Sets.md': topic('T-sets'), 'Rome.md': topic('T-rome') });
  await app.evaluate(({ plugin }) =>
    plugin.core.run(async (palee) => {
      await palee.endSession('T-sets', 'Unions first.\n<b>Then</b> maps.');
      await palee.endSession('T-rome', 'Seven hills.');
      plugin.context.changes.refresh();
    }),
  );
  await today.getByLabel('Show all study sessions').click();
  await app.modal.getByText('Seven hills.').waitFor();
  await app.click('One topic');
  await app.choose('Sets');
  await app.modal.getByText('Sessions on Sets').waitFor();
  expect(await app.modal.locator('.palee-session-notes').allTextContents()).toEqual([
    'Unions first.\n<b>Then</b> maps.',
  ]);
});
