import { expect, test } from 'vitest';
import { vault } from './palee.js';

function imported() {
  const course = vault({
    'C/day1.md': '# One',
    'C/day2.md': '# Two',
    'C/day10.md': '# Ten',
    'C/LICENSE.md': 'x',
  });
  const { stdout } = course.run('draft', 'C');
  course.write('r.yaml', stdout);
  expect(course.run('roadmap', '--from', 'r.yaml', '-y').exit).toBe(0);
  return course;
}

test('a draft gives its reasons, imports, and exports as no change', () => {
  const course = imported();
  expect(course.read('r.yaml')).toContain('# One: numbered just before it');
  expect(course.json('path', 'Ten').topics.map(({ title }) => title)).toEqual(['One', 'Two', 'Ten']);
  course.write('out.yaml', course.run('export', '--track', 'c').stdout);
  expect(course.json('roadmap', '--from', 'out.yaml', '-y').counts.unchanged).toBe(3);
});

test('depend rewires a topic, and refuses a cycle with its path', () => {
  const course = imported();
  expect(course.run('depend', 'Ten', '--add', 'One', '--remove', 'Two').exit).toBe(0);
  expect(course.properties('C/day10.md').depends_on).toEqual([course.properties('C/day1.md').palee_id]);
  expect(course.run('depend', 'One', '--add', 'Ten')).toMatchObject({
    exit: 3,
    output: expect.stringContaining('One → Ten → One'),
  });
});
