// `palee placement`, `skip` and `stuck`.
import { expect, test } from 'vitest';
import { vault } from './palee.js';

const topic = (id, lines = '', body = '') => `---\npalee_id: T-${id}\npalee_schema: 1\n${lines}---\n${body}`;
const FILES = {
  'C/a.md': topic('a'),
  'C/b.md': topic('b', 'depends_on: [T-a]\n', '## What is a limit?\nA bound.\n'),
  'C/c.md': topic('c', 'depends_on: [T-b]\n'),
};
const mastered = (v) => Object.keys(FILES).filter((path) => v.properties(path).topic_mastery);

test('a person is asked, can step back and untick, and confirms the change', async () => {
  const v = vault(FILES);
  const { exit } = await v.converse(
    ['placement', '--folder', 'C'],
    ['Do you know it?', 'a\r'],
    ['A bound.', 'n\r'],
    ['Question 2', 'u\r'],
    ['Question 1', 'y\r'],
    ['Question 2', 'q\r'],
    ['Enter goes on', '-nothing\r'],
    ['There is no topic', '-T-a\r'],
    ['You know 1 topic.', '\r'],
    ['Mark these as known?', 'y\r'],
  );
  expect([exit, mastered(v)]).toEqual([0, ['C/b.md']]);
});

test('without a terminal nothing is written unless it is applied and confirmed', () => {
  const v = vault(FILES);
  expect(v.run('placement', '--knows', 'T-b').stdout).toMatch(/Inferred:\n {2}a: from b[^]*id: T-c/);
  for (const args of [
    ['--knows', 'T-b', '--apply'],
    ['--knows', 'nothing'],
    ['--questions', '-1'],
  ])
    expect(v.run('placement', ...args).exit).toBe(2);
  expect(v.run('skip', 'C').exit).toBe(2);
  expect(v.notes()).toEqual(FILES);
  expect(v.json('placement', '--tick', 'C', '--lacks', 'T-b', '--apply', '-y').notes).toBe(1);
  expect(mastered(v)).toEqual(['C/a.md']);
  expect(v.run('stuck', 'T-c').stdout).toContain('b: not studied yet');
});

test('a failed check lists the topics that were inferred along with it', () => {
  const v = vault(FILES);
  v.run('placement', '--knows', 'T-c', '--apply', '-y');
  expect(v.run('review', 'T-a', '1').stdout).toContain('  b: not checked yet');
});
