// `palee questions`, `quiz` and `answer`.
import { expect, test } from 'vitest';
import { vault } from './palee.js';

const BODY =
  'Q: One\u001b[2J?\nA: First\n\tindented\n\n## Two?\n- [ ] no\n- [x] yes\n\nSince it is.\n\n## Three?\n';
const FILES = { 'a.md': `---\npalee_id: T-a\npalee_schema: 1\n---\n${BODY}` };
const states = (v) => v.json('questions', 'a').questions.map(({ state }) => state);

test('a person is asked, can undo and set aside, and is told what to reread', async () => {
  const v = vault(FILES);
  const { exit, output } = await v.converse(
    ['quiz', 'a.md'],
    ['press Enter', '\r'],
    ['Were you right?', 'perhaps\r'],
    ['no answer here', 'y\r'],
    ['Which number?', 'u\r'],
    ['Question 1 of 3', '\r'],
    ['Were you right?', 'n\r'],
    ['Question 2 of 3', '7\r'],
    ['options 1 to 2', '2\r'],
    ['Question 3 of 3', 'x\r'],
    ['Enter ends', '\r'],
  );
  expect(exit).toBe(0);
  for (const text of ['One\\u001b[2J?', 'Since it is.', '1 of 2 right. 2 of 2 questions seen.', 'a.md:5'])
    expect(output).toContain(text);
  expect(states(v)).toEqual(['missed', 'known', 'set_aside']);
  expect(v.notes()).toEqual(FILES);
});

test('without a terminal a quiz is listed, and answers are given by id', () => {
  const v = vault(FILES);
  const [one, two] = v.run('quiz', 'T-a').stdout.match(/Q-\w{10}/g);
  expect(v.json('answer', 'a', two, 'wrong')).toMatchObject({ question: two, grade: 1, is_right: false });
  expect(v.json('quiz', '--missed').questions.map(({ id }) => id)).toEqual([two]);
  expect(v.run('answer', 'a', one, '--set-aside').exit).toBe(0);
  expect(states(v)).toEqual(['set_aside', 'missed', 'new']);
  for (const args of [[one], [one, '4', '--bring-back'], [one, 'maybe']])
    expect(v.run('answer', 'a', ...args).exit).toBe(2);
  expect(v.run('answer', 'a', one, '--bring-back').exit).toBe(0);
  expect(states(v)).toEqual(['new', 'missed', 'new']);
});
