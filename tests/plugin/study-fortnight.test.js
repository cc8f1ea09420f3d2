// A learner's first two weeks, by clicks and a moved clock.
import { expect, test } from 'vitest';
import { LAYOUTS } from '../host/index.js';
import { answerAll, button, expectList, onScreen, openStudy } from './study-steps.js';

const ROADMAP = `title: Maths
topics:
  - { id: T-sets, title: Sets, path: Maths/Sets.md }
  - { id: T-logic, title: Logic, path: Maths/Logic.md }
  - { id: T-groups, title: Groups, path: Maths/Groups.md, depends_on: [T-sets] }
`;
const SETS = '# Sets\n\n## Unions\nEverything in either.\n';

test.each(LAYOUTS)('two weeks of study (%s)', { timeout: 300_000 }, async (layout) => {
  const { app, today, review } = await openStudy(
    { 'maths.yaml': ROADMAP, 'Maths/Sets.md': SETS },
    { layout },
  );
  const due = (name) => app.properties(`Maths/${name}.md`).due_at;
  const morning = async (day, summary) => {
    await app.dismissNotices();
    await app.setClock(`2027-01-${day}T09:00:00Z`);
    await app.ribbon('Open today');
    await today.getByText(summary, { exact: true }).waitFor();
  };
  const recall = async (title, grade) => {
    await onScreen(review, title);
    await button(review, 'Show the note').click();
    await button(review, grade).click();
  };

  // Day 1: import, read one topic, and write the notes of the other.
  await button(today, 'Import a roadmap').click();
  await button(app.modal, 'maths.yaml').click();
  await app.click('Import 3 topics');
  await app.notice('Imported Maths');
  await morning('01', '2 new topics');
  await expectList(today, 'blocked', ['Groups']);
  await button(today, 'Start studying').click();
  await review.getByText('Everything in either.').waitFor();
  await button(review, /^Hard/).click();
  await button(review, 'Write notes').click();
  await app.type('\n## Negation\nFlips the truth.\n');
  await app.command('Start studying');
  await review.getByText('Flips the truth.').waitFor();
  await button(review, /^Hard/).click();
  await review.getByText('Have you mastered Sets?').waitFor();
  await button(review, 'Not yet').click();
  await review.getByText('Next up: 2 reviews tomorrow.').waitFor();

  // Day 2: recall from cues, and fail one.
  await morning('02', '2 reviews');
  await button(today, 'Start studying').click();
  await review.locator('.palee-cues').getByText('Unions').waitFor();
  expect(await review.getByText('Everything in either.').count()).toBe(0);
  await recall('Sets', /^Hard.*6 days/);
  await recall('Logic', /^Barely/);
  await button(review, 'Not yet').click();
  await review.getByText('Done for today').waitFor();
  expect([due('Sets'), due('Logic')]).toEqual(['2027-01-08', '2027-01-03']);
  expect(app.properties('Maths/Logic.md')).toMatchObject({ lapses: 1, repetition: 0 });

  // Day 3: a slip of the finger is undone.
  await morning('03', '1 review');
  await button(today, 'Start studying').click();
  const before = app.read('Maths/Logic.md');
  await recall('Logic', /^Blank/);
  await review.getByText('Logic has no prerequisites').waitFor();
  await button(review, 'Go on').click();
  await review.getByText('Have you mastered Sets?').waitFor();
  await button(review, 'Not yet').click();
  await review.getByText('Done for today').waitFor();
  await review.getByText('Undo').click();
  await onScreen(review, 'Logic');
  expect(app.read('Maths/Logic.md')).toBe(before);
  await button(review, /^Good/).click();
  await button(review, 'Not yet').click();
  await review.getByText('Done for today').waitFor();

  // Day 8: a good review leads to an assessment, which unlocks the next topic.
  await morning('08', '2 reviews');
  await today.getByText('4 days overdue').waitFor();
  await button(today, 'Start studying').click();
  await recall('Logic', /^Hard/);
  await recall('Sets', /^Easy/);
  await review.getByText('Mastering it unlocks Groups.').waitFor();
  await button(review, 'Assess').click();
  await answerAll(app, 'Mostly');
  await app.modal.getByText('Mastered, at 0.75').waitFor();
  await app.modal.getByText('Unlocks Groups.', { exact: true }).waitFor();
  await app.click('Save');
  await (layout === 'phone' ? review : app.page.locator('.notice')).getByText('Unlocked: Groups.').waitFor();
  await onScreen(review, 'Groups');

  // Day 9: a session outlives a restart.
  await morning('09', '1 new topic');
  await expectList(today, 'ready_to_learn', ['Groups']);
  await today.getByLabel('Start a study session').click();
  await app.choose('Groups');
  await today.getByLabel('Session notes').fill('Closure comes first.');
  await today.getByText('Draft saved').waitFor();
  await app.reload();
  await app.settle();
  await app.ribbon('Open today');
  await button(today, 'Resume').click();
  await expect.poll(() => today.getByLabel('Session notes').inputValue()).toBe('Closure comes first.');
  await today.getByLabel('Session notes').fill('Closure comes first.\nInverses next.');
  await button(today, 'End session').click();
  await app.notice('Saved the session on Groups.');
  expect(app.read('.palee/hot.md')).toContain('Closure comes first.\nInverses next.\n');

  // Day 14: Today remembers, and progress counts what stood.
  await morning('14', '1 review and 1 new topic');
  await today.getByText('Inverses next.').waitFor();
  await today.getByLabel('Open progress').click();
  const progress = app.view('palee-progress');
  await progress.getByText('1 of 3 topics mastered').waitFor();
  await progress.getByText('7 reviews in 20 weeks').waitFor();
  expect(app.read('Maths/Sets.md').endsWith(`---\n${SETS}`)).toBe(true);
});
