// Properties put together at random. What Obsidian's parser read before adoption, it must read afterwards.
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { Chance } from '../../tools/bench/vault/chance.mjs';
import { vault } from './palee.js';

const FIRST_LINES = ['a:', 'a:', 'a:', 'a: v', 'a: |', 'a: >+', 'a: [v,', 'a: "v'];
const LINES = [
  ...['KEY:', 'KEY:', 'KEY: v', 'KEY: |', 'KEY: |2', 'KEY: &b', 'KEY: #c', '? v', ': v'],
  ...['-', '- v', '- KEY:', '- KEY: v', '- |'],
  ...['v', 'v w', 'v #c', '"v"', 'v"', '|', '>', '[v]', 'v]', '{v: w}', '&b', '&b v', '!!str'],
  ...['#c', '# c', '#', '', '', '\t', '\t#c'],
];
const INDENTS = ['', '', ' ', '  ', '  ', '    '];

function jumble(chance) {
  const lines = chance.several(1, 3, () => chance.pick(INDENTS) + chance.pick(LINES));
  const keyed = lines.map((line, place) => line.replace('KEY', `k${place}`));
  const lineEnd = chance.happens(0.1) ? '\r\n' : '\n';
  return ['---', chance.pick(FIRST_LINES), ...keyed, '---', ''].join(lineEnd);
}

/** Undefined where the parser refuses them. */
function propertiesOf(note) {
  const document = YAML.parseDocument(note.slice(note.indexOf('\n') + 1, note.lastIndexOf('---')), {
    logLevel: 'error',
  });
  return document.errors.length === 0 ? document.toJS() : undefined;
}

test('adoption leaves no jumble unreadable, and changes none of its values', () => {
  const chance = new Chance(1);
  const before = Array.from({ length: 4000 }, (_, place) => [`${place}.md`, jumble(chance)]);
  const notes = vault(Object.fromEntries(before));
  notes.json('adopt', '--all', '-y');

  const adopted = before.filter(([name, text]) => propertiesOf(text) && notes.read(name) !== text);
  expect(adopted.length).toBeGreaterThan(1000);
  for (const [name, text] of adopted)
    expect(propertiesOf(notes.read(name)), text).toMatchObject({ ...propertiesOf(text), palee_schema: 1 });
});
