// Today, reviews, assessing, sessions and progress in Obsidian.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminalIn } from './safety-steps.js';
import { DUE, answerAll, button, expectList, onScreen, openStudy, topic } from './study-steps.js';

const COURSE = {
  'Maths/Sets.md': topic('T-sets', DUE, '## Unions\nSee [[Rome]].\n'),
  'Maths/Groups.md': topic('T-groups', 'depends_on: [T-sets]\n'),
  'History/Rome.md': topic('T-rome', 'tags: [exam]\nstatus: draft\n'),
};
const drafts = (app) =>
  fs.readdirSync(`${app.folder}/.palee/sessions`).filter((name) => name.startsWith('DRAFT'));

async function jot(app, today, notes) {
  await app.rightClick('Maths/Sets.md');
  await app.menu('Start a study session');
  await today.getByLabel('Session notes').fill(notes);
}

describe('Today', () => {
  test("follows edits, renames and the learner's midnight, and so does the status bar", async () => {
    const { app, today } = await openStudy(COURSE, {
      timezone: 'America/Los_Angeles',
      now: '2027-01-01T07:00:00Z',
    });
    await app.statusBar.getByText('0 due').waitFor();
    await app.setClock('2027-01-01T08:01:00Z');
    await app.statusBar.getByText('1 due').waitFor();
    await app.rename('Maths/Sets.md', 'Maths/Collections.md');
    await expectList(today, 'reviews_due', ['Collections']);
    await app.write('History/Rome.md', topic('T-rome', 'title: <b>Rome</b>\n'));
    await expectList(today, 'ready_to_learn', ['<b>Rome</b>']);
    await app.write('History/Rome.md', topic('T-rome', 'title: [unclosed\n'));
    await today.getByText('1 topic can no longer be read.').getByText('Check vault').click();
    await app.page.getByText('History/Rome.md, line').waitFor();
    expect(await app.disablePlugin()).toEqual([]);
  });

  test('stays narrowed through a rename and a restart, until the chip is cleared', async () => {
    const { app, today } = await openStudy(COURSE);
    await today.getByLabel('Narrow to').click();
    await app.choose('History');
    await today.getByText('1 review due elsewhere.').waitFor();
    await app.rename('History', 'Past');
    await today.locator('.palee-chip').getByText('Past').waitFor();
    await app.reload();
    await expectList(today, 'ready_to_learn', ['Rome']);
    await expectList(today, 'reviews_due', []);
    await app.remove('Past/Rome.md');
    await app.notice('Past has no topics now');
    await expectList(today, 'reviews_due', ['Sets']);
    await app.write('Past/Rome.md', topic('T-rome'));
    await expectList(today, 'reviews_due', []);
    await today.getByLabel('Clear folder').click();
    await expectList(today, 'reviews_due', ['Sets']);
  });

  test('a second folder is added to the first, and each has its chip', async () => {
    const { app, today } = await openStudy({ ...COURSE, 'Other.md': topic('T-other') });
    await app.evaluate(({ app }) => app.saveLocalStorage('palee-scope', { folder: 'History' }));
    await app.reload();
    await today.getByLabel('Add a track, folder or tag').click();
    await app.choose('Maths');
    await expectList(today, 'reviews_due', ['Sets']);
    await expectList(today, 'ready_to_learn', ['Rome']);
    await today.getByLabel('Clear folder').first().click();
    await expectList(today, 'ready_to_learn', []);
  });

  test('it follows a hub note that is moved to another folder', async () => {
    const { app, today } = await openStudy({ ...COURSE, 'History/Hub.md': '[[Rome]]' });
    await app.evaluate(({ app }) => app.saveLocalStorage('palee-scope', { linked_from: 'History/Hub' }));
    await app.reload();
    await expectList(today, 'ready_to_learn', ['Rome']);
    await app.rename('History/Hub.md', 'Maths/Hub.md');
    const scope = () => app.evaluate(({ app }) => JSON.stringify(app.loadLocalStorage('palee-scope')));
    await expect.poll(scope).toContain('Maths/Hub');
    await expectList(today, 'reviews_due', []);
  });

  test('reviews beyond the limit are named in the status bar, and a click on one goes on past the limit', async () => {
    const { app, today, review } = await openStudy({ 'a.md': topic('T-a', DUE), 'b.md': topic('T-b', DUE) });
    await app.openSettings();
    await app.setting('Reviews a day').locator('input').fill('1');
    await app.page.keyboard.press('Escape');
    await app.statusBar.getByText('1 due, 1 held over').waitFor();
    await today.getByText("Show 1 beyond today's plan").click();
    await expectList(today, 'reviews_due', ['a', 'b']);
    await today.locator('[data-list=reviews_due] [data-path="b.md"] .palee-topic-main').click();
    await review.getByText('2 left').waitFor();
  });

  test('a goal narrows it, and ends with a word when it is mastered', async () => {
    const { app, today } = await openStudy(COURSE);
    await app.evaluate(({ app }) => app.saveLocalStorage('palee-scope', { goal: 'T-groups' }));
    await app.reload();
    await today.getByText('Groups · 2 topics to go').waitFor();
    await expectList(today, 'ready_to_learn', []);
    await app.rightClick('Maths/Sets.md', 'Maths/Groups.md');
    await app.menu('I already know this');
    await app.notice('Goal reached: you have mastered Groups.');
    await expectList(today, 'ready_to_learn', ['Rome']);
  });

  test('a locked topic says why, and can be studied anyway', async () => {
    const { app, today, review } = await openStudy(COURSE);
    await today.getByText('Locked').click();
    await today.getByText('needs Sets, 0.00 of 0.70').waitFor();
    await today.getByText('Start with Sets').click();
    await onScreen(review, 'Sets');
    await today.getByText('Study anyway').click();
    await onScreen(review, 'Groups');
    await button(review, /^Hard/).click();
    await app.setClock('2027-01-02T09:00:00Z');
    await expectList(today, 'reviews_due', ['Sets', 'Groups']);
  });

  test("a row's menu pauses a topic, and its own status stays", async () => {
    const { app, today } = await openStudy(COURSE);
    await today.getByText('Rome').click({ button: 'right' });
    await app.menu('Pause topic');
    await expectList(today, 'paused', ['Rome']);
    expect(app.properties('History/Rome.md')).toMatchObject({ status: 'draft', palee_status: 'paused' });
    await today.getByText('Paused').click();
    await button(today, 'Resume').click();
    await expect.poll(() => app.files()).toEqual(COURSE);
  });

  test('the daily limit is a setting, and can be passed', async () => {
    const { app, today } = await openStudy(COURSE);
    await app.openSettings();
    await app.setting('New topics a day').locator('input').fill('0');
    await app.page.keyboard.press('Escape');
    await expectList(today, 'ready_to_learn', []);
    await today.getByText("Show 1 beyond today's plan").click();
    await expectList(today, 'ready_to_learn', ['Rome']);
  });

  test('from a warm index it reads no note, and one changed note costs one read', async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`n/${n}.md`, topic(`T-${n}`)]));
    const { app, today } = await openStudy(files);
    const notesRead = () => app.reads().filter((path) => path.startsWith('n/'));
    await today.getByText('5 new topics').waitFor();
    app.resetCalls();
    await app.reload();
    await today.getByText('5 new topics').waitFor();
    expect(notesRead()).toEqual([]);
    await app.write('n/7.md', topic('T-7', DUE));
    await expectList(today, 'reviews_due', ['7']);
    expect(notesRead()).toEqual(['n/7.md']);
  });
});

describe('reviewing', () => {
  test('works by keyboard alone, assessment and undo included', async () => {
    const { app, review } = await openStudy(COURSE);
    const { keyboard } = app.page;
    await app.command('Start studying');
    await onScreen(review, 'Sets');
    await keyboard.press('0');
    await keyboard.press('Space');
    await keyboard.press('2');
    await review.getByText('Sets: almost. Next review tomorrow.').waitFor();
    await keyboard.press('u');
    await onScreen(review, 'Sets');
    await button(review, /^Good.*15 days/).waitFor();
    expect(app.files()).toEqual(COURSE);
    await keyboard.press('4');
    await review.getByText('Have you mastered Sets?').waitFor();
    await keyboard.press('a');
    await app.modal.getByRole('radio').first().and(app.page.locator(':focus')).waitFor();
    for (const key of ['5', '4', '3', '4', 'Enter']) await keyboard.press(key);
    await app.notice('Sets is mastered, at 0.75. Unlocked: Groups.');
    await onScreen(review, 'Rome');
    await keyboard.press('s');
    await onScreen(review, 'Groups');
  });

  test('a command grades the open note, keeps what was just typed, and moves the queue on', async () => {
    const { app, review } = await openStudy(COURSE);
    await app.command('Start studying');
    await onScreen(review, 'Sets');
    await app.open('Maths/Sets.md');
    await app.type('Just typed.');
    await app.command('Grade current topic: 5 (easy)');
    await app.notice('Sets: easy. Next review in 15 days.');
    expect(app.read('Maths/Sets.md')).toMatch(/due_at: 2027-01-16\n[^]*Just typed\.$/);
    await expect.poll(() => review.locator('h1').allTextContents()).toEqual(['Rome']);
    await button(await app.notice('Have you mastered Sets?'), 'Assess').click();
    await app.modal.getByText('Do you understand it?').waitFor();
  });

  test('an early pass counts only if it is forced', async () => {
    const { app, review } = await openStudy(COURSE, { now: '2026-12-30T09:00:00Z' });
    await app.rightClick('Maths/Sets.md');
    await app.menu('Review now');
    await button(review, 'Show the note').click();
    await button(review, /^Hard.*2 days/).waitFor();
    await review.getByLabel('Count it anyway').check();
    await button(review, /^Hard.*15 days/).click();
    await expect.poll(() => app.properties('Maths/Sets.md').due_at).toBe('2027-01-14');
  });

  test('a grade that cannot be written is reported, and can be given again', async () => {
    const { app, today, review } = await openStudy(COURSE);
    await today.getByText('Rome').click();
    await onScreen(review, 'Rome');
    app.fail({ method: 'write', path: 'History/Rome.md', times: 1 });
    await button(review, /^Hard/).click();
    await app.notice('Could not write it');
    expect([app.files(), app.exists('PALEE')]).toEqual([COURSE, false]);
    await button(review, /^Hard/).click();
    await onScreen(review, 'Sets');
  });

  test('what was skipped yesterday comes back in a tab that stayed open', async () => {
    const { app, today, review } = await openStudy({ 'Sets.md': topic('T-sets', DUE) });
    await button(today, 'Start studying').click();
    await button(review, 'Skip').click();
    await button(review, 'Take up what I skipped').waitFor();
    await app.setClock('2027-01-02T09:00:00Z');
    await onScreen(review, 'Sets');
  });

  test('a link in the note opens, and the note follows edits', async () => {
    const { app, today, review } = await openStudy(COURSE);
    await button(today, 'Start studying').click();
    await button(review, 'Show the note').click();
    await app.write('Maths/Sets.md', `${COURSE['Maths/Sets.md']}\nOne more line.`);
    await review.getByText('One more line.').waitFor();
    await review.locator('a.internal-link').click();
    await expect.poll(() => app.activeFile()).toBe('History/Rome.md');
  });
});

test("assessing replaces a value of the learner's only when told to", async () => {
  const { app, today } = await openStudy({ 'Lab.md': topic('T-lab', `${DUE}debug: see lab 3\n`) });
  await button(today, /^Assess$/).click();
  await app.modal.getByText('"debug: see lab 3"').waitFor();
  await app.modal.locator('[data-pillar="feynman"]').getByRole('radio', { name: 'Fully' }).click();
  await app.click('Save');
  await app.notice('Lab is at 0.40 of 0.70.');
  expect(app.properties('Lab.md').debug).toBe('see lab 3');
  await app.dismissNotices();

  await button(today, /^Assess$/).click();
  await app.click('Answer in its place');
  await answerAll(app, 'Fully');
  await app.click('Replace and save');
  await app.notice('Lab is mastered');
  expect(app.properties('Lab.md').debug).toBe(1);
});

describe('sessions', () => {
  test.each([
    ['Save', 'Where you left off', 0],
    ['Discard', null, 0],
    ['Ignore', null, 1],
  ])('after an interruption: %s', async (choice, then, draftsLeft) => {
    const { app, today } = await openStudy(COURSE);
    await jot(app, today, 'Half a thought');
    await today.getByText('Draft saved').waitFor();
    await app.reload();
    await button(today, choice).click();
    if (choice === 'Discard') await app.click('Discard');
    await today.getByText('Unfinished session').waitFor({ state: 'detached' });
    if (then) await today.getByText(then).waitFor();
    expect(drafts(app)).toHaveLength(draftsLeft);
  });

  test('notes that cannot be saved say so, and the session does not end without them', async () => {
    const { app, today } = await openStudy(COURSE);
    await jot(app, today, '');
    const fault = app.fail({ method: ['write', 'append'], path: /DRAFT/, times: Infinity });
    await today.getByLabel('Session notes').fill('Precious');
    await button(today, 'End session').click();
    await today.getByText('Not saved.').waitFor();
    await app.settle();
    expect(drafts(app)).toHaveLength(1);
    fault.clear();
    await button(today, 'End session').click();
    await app.notice('Saved the session');
    expect(app.read('.palee/hot.md')).toContain('Precious');
  });

  test("editing a note lists no records, and the terminal's are seen on coming back", async () => {
    const { app, today } = await openStudy(COURSE);
    await expectList(today, 'ready_to_learn', ['Rome']);
    await app.settle();
    app.resetCalls();
    await app.write('History/Rome.md', topic('T-rome', 'title: Roma\n'));
    await expectList(today, 'ready_to_learn', ['Roma']);
    await app.settle();
    expect(app.calls({ path: /^\.palee\/sessions/ })).toEqual([]);

    terminalIn(app).run('session', 'end', '[[Sets|my sets]]', '--notes', 'From the terminal');
    await app.evaluate(() => window.dispatchEvent(new Event('focus')));
    await today.getByText('From the terminal').waitFor();
  });

  test('the data folder moves with its records while one runs', async () => {
    const { app, today } = await openStudy(COURSE);
    await jot(app, today, 'Before');
    await app.openSettings();
    const setting = app.setting('Data folder');
    await setting.getByText('Obsidian Sync skips').waitFor();
    await setting.locator('input').fill('Maths');
    await button(setting, 'Move').click();
    await setting.getByText('Maths holds notes of yours').waitFor();
    await setting.locator('input').fill('Study');
    await button(setting, 'Move').click();
    await app.notice('Moved 1 file. The log and the sessions are kept in Study.');
    await app.page.keyboard.press('Escape');
    await app.dismissNotices();
    await today.getByLabel('Session notes').fill('Before and after');
    await button(today, 'End session').click();
    await app.notice('Saved the session');
    expect([app.read('Study/hot.md'), app.exists('.palee/sessions')]).toEqual([
      expect.stringContaining('Before and after'),
      false,
    ]);
  });
});

test('a code block shows Today or progress, and follows changes', async () => {
  const blocks = ['folder: History', 'progress\ntag: #exam', 'trak: x'];
  const daily = blocks.map((block) => `\`\`\`palee\n${block}\n\`\`\`\n`).join('\n');
  const { app } = await openStudy({ ...COURSE, 'Daily.md': daily });
  await app.open('Daily.md', { reading: true });
  const note = app.view('markdown');
  await expectList(note, 'ready_to_learn', ['Rome']);
  await note.getByText('does not understand "trak: x"').waitFor();
  await note.getByText('0 of 1 topic mastered').waitFor();
  await app.rightClick('History');
  await app.menu('I already know this');
  await note.getByText('1 of 1 topic mastered').waitFor();
});

test('ending a session by hotkey keeps the words that were typed a moment before', async () => {
  const { app, today } = await openStudy({ 'a.md': topic('T-a') });
  await app.open('a.md');
  await app.command('Start a study session');
  await today.getByLabel('Session notes').focus();
  await app.evaluate(({ app }) => {
    document.execCommand('insertText', false, 'Last words');
    app.commands.run('palee:end-session');
  });
  await app.notice('Saved the session');
  expect(app.read('.palee/hot.md')).toMatch('Last words');
});
