// Questions in a review, quizzes, and making a question in the editor.
import { expect, test } from 'vitest';
import { DUE, button, openStudy, topic } from './study-steps.js';

const FILES = {
  'Maths/Sets.md': topic(
    'T-sets',
    '',
    '## Basics\n\n### What is a `set`?\n\nA collection.\n\n### Why sets?\n',
  ),
  'Maths/Primes.md': topic(
    'T-primes',
    '',
    '## Which are prime?\n- [x] two\n- [x] three\n- [ ] four\n\nFour is even.\n',
  ),
  'Plain.md': 'Above.\nWhy is it so? Because.\nBelow.\n',
};
const states = (app) =>
  app.evaluate(async ({ plugin }) => {
    const { questions } = await plugin.core.run((palee) => palee.questions({ name: 'Maths' }));
    return questions.map(({ state }) => state);
  });

test("a review asks the note's questions, and Enter confirms the grade that they suggest", async () => {
  const { app, today, review } = await openStudy({
    'Sets.md': topic('T-sets', DUE, 'Q: One?\nA: 1\n\nQ: Two?\nA: 2\n'),
  });
  const { keyboard } = app.page;
  await button(today, 'Start studying').click();
  await review.locator('.palee-review-scroll:focus').getByText('Question 1 of 2').waitFor();
  for (const key of ['4', 'Space', 'y']) await keyboard.press(key);
  await review.getByText('Question 2 of 2').waitFor();
  for (const key of ['Space', 'y']) await keyboard.press(key);
  await review.getByText('2 of 2 right suggests Good.').waitFor();
  await keyboard.press('u');
  await button(review, 'Show the answer').click();
  await button(review, 'Wrong').click();
  await review.locator('.palee-reread').getByText('Two?').waitFor();
  await review.getByText('2 of 2 questions seen').waitFor();
  expect(app.properties('Sets.md').last_quality).toBeUndefined();
  await keyboard.press('Enter');
  await expect.poll(() => app.properties('Sets.md').last_quality).toBe(2);
  await review.locator('.palee-review-message').waitFor();
  await app.settle();
  expect(await app.disablePlugin()).toEqual([]);
});

test('a folder is quizzed by keyboard, and ends with what to reread', async () => {
  const { app } = await openStudy(FILES);
  const [quiz, { keyboard }] = [app.view('palee-quiz'), app.page];
  await app.rightClick('Maths');
  await app.menu('Quiz me');
  await quiz.locator('.palee-review-scroll:focus').getByText('Which are prime?').waitFor();
  for (const key of ['1', '3', '3', '2', 'Space']) await keyboard.press(key);
  await quiz.getByText('Four is even.').waitFor();
  await keyboard.press('Space');

  await quiz.getByText('Sets › Basics').waitFor();
  await keyboard.press('y');
  expect(await quiz.getByText('A collection.').isVisible()).toBe(false);
  await keyboard.press('Space');
  await quiz.getByText('A collection.').waitFor();
  await keyboard.press('y');
  await quiz.getByText('Why sets?').waitFor();
  await keyboard.press('u');
  await quiz.locator('.palee-question-text code').waitFor();
  for (const key of ['Space', 'ArrowLeft']) await keyboard.press(key);
  await quiz.getByText('Why sets?').waitFor();
  await keyboard.press('x');

  await quiz.getByRole('heading', { name: '1 of 2 right' }).waitFor();
  expect(await states(app)).toEqual(['known', 'missed', 'set_aside']);
  expect(app.files()).toEqual(FILES);
  await button(quiz, 'Drill the missed').click();
  await quiz.getByText('Question 1 of 1 · Missed last time').waitFor();
  for (const key of ['Space', 'n']) await keyboard.press(key);
  await quiz.getByRole('link', { name: 'What is a set?' }).click();
  const line = () => app.evaluate(({ app }) => app.workspace.activeEditor?.editor.getCursor().line);
  await expect.poll(line).toBe(6);
});

test("a topic's panel brings a question back, Progress drills the missed, and an exam can be quizzed", async () => {
  const { app, today } = await openStudy(FILES);
  const quiz = app.view('palee-quiz');
  await app.evaluate(({ plugin }) =>
    plugin.core.run(async (palee) => {
      const [first, second] = (await palee.questions({ name: 'T-sets' })).questions;
      await palee.answer({ topic: 'T-sets', question: first.id, grade: 'wrong' });
      await palee.setQuestionAside('T-sets', second.id, true);
      await palee.setExam({ name: 'Finals', on: '2027-02-01', minutes: '30', scope: { folder: 'Maths' } });
    }),
  );
  await app.rightClick('Maths/Sets.md');
  await app.menu('Show recall and reviews');
  await app.modal.getByText('Missed once').waitFor();
  await app.click('Bring back');
  await app.modal.getByText('1 of 2 questions seen').waitFor();
  await app.page.keyboard.press('Escape');
  await app.dismissNotices();

  await app.command('Open progress');
  await button(app.view('palee-progress'), 'Drill the missed').click();
  await quiz.getByText('Question 1 of 1 · Missed last time').waitFor();
  await today.locator('.palee-exam').getByLabel('Quiz me').click();
  await quiz.getByText('Question 1 of 3').waitFor();
});

test('on a phone a question follows an edit of its note, and a double tap answers once', async () => {
  const { app } = await openStudy(FILES, { layout: 'phone' });
  const quiz = app.view('palee-quiz');
  await app.rightClick('Maths/Sets.md');
  await app.menu('Quiz me');
  await button(quiz, 'Show the answer').tap();
  await app.write('Maths/Sets.md', FILES['Maths/Sets.md'].replace('A collection', 'A bag'));
  await quiz.getByText('A bag.').waitFor();
  await button(quiz, 'Right').dblclick();
  await button(quiz, 'Show the answer').waitFor();
  expect(await states(app)).toEqual(['new', 'known', 'new']);
  await app.reload();
  await quiz.getByText('No quiz is running').waitFor();
});

test('"Make a question" is an edit in the editor, which a quiz then asks', async () => {
  const { app } = await openStudy(FILES);
  await app.open('Plain.md');
  expect(await app.commands()).not.toContain('PALEE: Make a question');
  await app.evaluate(({ app, obsidian }) => {
    const view = app.workspace.activeEditor;
    view.editor.setSelection({ line: 1, ch: 0 }, { line: 2, ch: 0 });
    const menu = new obsidian.Menu();
    app.workspace.trigger('editor-menu', menu, view.editor, view);
    menu.showAtPosition({ x: 400, y: 200 });
  });
  await app.menu('Make a question');
  await app.page.keyboard.type(' Really.');
  await app.command('Quiz me on current note');
  await app.view('palee-quiz').getByText('Why is it so?').waitFor();
  expect(app.read('Plain.md')).toBe('Above.\n\n> [!question]- Why is it so?\n> Because. Really.\n\nBelow.\n');
});
