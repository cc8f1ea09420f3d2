import fs from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

test('the reference lists exactly the codes that the core has', () => {
  const [, union] = /export type Code = ([^;]+);/.exec(read('bridge/palee.d.ts'));
  const rows = read('docs/reference/problems.md').match(/^\|.*`.*$/gm);
  const listed = rows.flatMap((row) => row.split('|')[2].match(/\w+/g));
  expect(listed.sort()).toEqual(union.match(/\w+/g).sort());
});
