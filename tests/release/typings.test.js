// The committed types of the core do not depend on how it was built.
import { expect, test } from 'vitest';
import { committedTypings } from '../../tools/scripts/typings.mjs';

const DAY = '/** A day. */\nexport type Day = string;';
const TOPIC = 'export interface Topic {\n    due: Day;\n}';
const generated = (hash, ...declarations) =>
  `/* tslint:disable */\n/* eslint-disable */\n${declarations.join('\n\n')}
export interface InitOutput {
    readonly invoke__h${hash}: (a: number) => void;
}
`;

test("the linker's order and hashes make no difference, and a changed type does", () => {
  const typings = committedTypings(generated('1f', TOPIC, DAY));
  expect(committedTypings(generated('2e', DAY, TOPIC))).toBe(typings);
  expect(committedTypings(generated('1f', TOPIC.replace('due', 'due?'), DAY))).not.toBe(typings);
  for (const kept of [DAY, TOPIC]) expect(typings).toContain(kept);
  expect(typings).not.toContain('disable');
});
