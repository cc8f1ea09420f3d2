// "Find my level", being stuck, skipping, and what the map and a goal make of them.
import { expect, test } from 'vitest';
import { button, expectList, onScreen, openStudy, topic } from './study-steps.js';

const CHAIN = {
  'C/Sets.md': topic('T-s'),
  'C/Limits.md': topic('T-l', 'depends_on: [T-s]\n', '## What is a limit?\nA bound that is approached.\n'),
  'C/Slopes.md': topic('T-d', 'depends_on: [T-l]\n'),
};
const card = (place, name, more = '') => place.locator(`.palee-map-card[data-path$="${name}.md"]${more}`);

test('a placement fills in the map, steps back, keeps its answers and is applied with one undo', async () => {
  const { app, today } = await openStudy(CHAIN);
  const tab = app.view('palee-placement');
  await app.rightClick('C');
  await app.menu('Find my level');
  await onScreen(tab, 'Limits');
  await tab.getByText('Answer', { exact: true }).click();
  await tab.getByText('A bound that is approached.').waitFor();
  await button(tab, 'Not yet').first().click();
  await card(tab, 'Slopes', '[data-look=ruled_out]').waitFor();
  await button(tab, 'Back').click();
  await onScreen(tab, 'Limits');
  await app.page.keyboard.press('y');
  await card(tab, 'Sets', '[data-look=inferred]').waitFor();
  await onScreen(tab, 'Slopes');
  const state = await app.evaluate(
    ({ app }) => app.workspace.getLeavesOfType('palee-placement')[0].getViewState().state,
  );
  expect(state.answers).toEqual([{ topic: 'T-l', reply: 'knows' }]);

  await button(tab, 'Stop').click();
  await button(tab, 'Mark 2 topics as known').waitFor();
  await tab.getByRole('checkbox', { name: 'Slopes' }).click();
  await button(tab, 'Mark 3 topics as known').waitFor();
  await tab.getByRole('checkbox', { name: /^Sets/ }).click();
  await button(tab, 'Mark 2 topics as known').click();
  const notice = await app.notice('Marked 2 topics as known.');
  await expectList(today, 'ready_to_learn', ['Sets']);
  await button(notice, 'Undo').click();
  await expect.poll(() => app.read('C/Limits.md')).toBe(CHAIN['C/Limits.md']);
});

test('a second failure offers the faded prerequisite first, and comes back', async () => {
  const { app, today, review } = await openStudy({
    'Sets.md': topic(
      'T-s',
      'topic_mastery: 1\nrepetition: 1\nlast_reviewed_at: 2026-06-01\ndue_at: 2027-06-01\n',
    ),
    'Limits.md': topic('T-l', 'depends_on: [T-s]\nlast_quality: 1\nlast_reviewed_at: 2026-12-31\n'),
  });
  await button(today, 'Start studying').click();
  await onScreen(review, 'Limits');
  await button(review, 'Show the note').click();
  await button(review, 'Barely').waitFor();
  await app.page.keyboard.press('1');
  await review.getByText('recall is down to about').waitFor();
  await app.page.keyboard.press('r');
  await onScreen(review, 'Sets');
  await app.page.keyboard.press('s');
  await onScreen(review, 'Limits');
});

test('a goal ends when its folder is skipped, and an undo brings it back', async () => {
  const { app, today } = await openStudy({ ...CHAIN, 'Poetry.md': topic('T-p') });
  await app.rightClick('C/Slopes.md');
  await app.menu('Learn this');
  await app.modal.getByText('3 topics to go').waitFor();
  await app.click('Set as goal');
  await today.getByText('3 topics to go').waitFor();
  await app.rightClick('C');
  await app.menu('Skip these topics');
  await app.notice('Slopes is skipped, so it is no longer your goal.');
  await expectList(today, 'ready_to_learn', ['Poetry']);
  await button(await app.notice('Skipped 3 topics.'), 'Undo').click();
  await today.getByText('3 topics to go').waitFor();
});

test('the map moves to a match that is out of sight, and takes in a prerequisite from outside', async () => {
  const lessons = Array.from({ length: 30 }, (_, n) => [
    `C/Lesson ${n + 1}.md`,
    topic(`T-${n + 1}`, `depends_on: [T-${n}]\n`),
  ]);
  const { app } = await openStudy({ 'Basics.md': topic('T-0'), ...Object.fromEntries(lessons) });
  const map = app.view('palee-map');
  await app.rightClick('C');
  await app.menu('Show on the map');
  await map.locator('[aria-busy=false] .palee-map-card').first().waitFor();
  const isInSight = async (name) => {
    const [room, box] = [
      await map.locator('.palee-map-viewport').boundingBox(),
      await card(map, name).boundingBox(),
    ];
    return box.y >= room.y && box.y + box.height <= room.y + room.height;
  };
  expect(await isInSight('Lesson 30')).toBe(false);
  await map.getByPlaceholder('Find a topic').fill('30');
  await expect.poll(() => isInSight('Lesson 30')).toBe(true);
  await map.getByPlaceholder('Find a topic').fill('Lesson 1');
  await map.getByLabel('Next match').click();
  await card(map, 'Lesson 1', '[data-lit=selected]').waitFor();
  await button(map.locator('.palee-map-panel'), 'Basics').click();
  await card(map, 'Basics', '.is-guest[data-lit=selected]').waitFor();
  expect(await map.locator('.palee-map-course').innerText()).toBe('C');
});
