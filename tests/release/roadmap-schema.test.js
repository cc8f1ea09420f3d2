// The schema for editors and the importer must judge a roadmap alike.
import fs from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { inRoot } from '../../tools/scripts/run.mjs';
import { vault } from '../terminal/palee.js';

const read = (file) => fs.readFileSync(inRoot(file), 'utf8');
const fitsSchema = new Ajv().compile(JSON.parse(read('docs/roadmap.schema.json')));
const roadmapIn = (file) => /```yaml\n([^]*?)```/.exec(read(file))[1];

/** A roadmap of two topics, with these values as YAML in the second. `undefined` leaves a key out. */
function withKeys(keys) {
  const given = Object.entries({ id: 'T-b', title: 'B', path: 'b.md', ...keys });
  const lines = given.filter(([, value]) => value !== undefined).map(([key, value]) => `${key}: ${value}`);
  return `topics:\n  - { id: T-a, title: A, path: a.md }\n  - ${lines.join('\n    ')}\n`;
}

function verdicts(roadmap) {
  const { exit, output } = vault({ 'r.yaml': roadmap }).run('roadmap', '--from', 'r.yaml', '--dry-run');
  const accepted = output.includes('is unknown, and was ignored') ? 'warns' : 'accepts';
  return {
    schema: fitsSchema(YAML.parse(roadmap, { merge: true })),
    importer: { 0: accepted, 2: 'refuses', 3: 'refuses' }[exit] ?? output,
  };
}

test.each([
  ["the demo's roadmap", roadmapIn('tools/demo/Night sky roadmap.md')],
  ["the manual's example", roadmapIn('docs/guide/roadmaps.md')],
  ['numbers as text', withKeys({ id: '1.10', title: '1984', path: '2024', difficulty: '4', order: '-1.5' })],
  ['numbers in quotes', withKeys({ difficulty: '"2"', order: '"3"' })],
  ['blank optional keys', `${withKeys({ difficulty: '', depends_on: '', order: '' })}  -\n`],
  ['unquoted links', withKeys({ path: '[[b]]', depends_on: '[[a]]', dependencies: '\n      - [[a]]' })],
  ['looser spellings', withKeys({ path: 'Deep\\b', difficulty: 'Advanced', depends_on: 'T-a, T-a' })],
])('both accept %s', (_name, roadmap) => {
  expect(verdicts(roadmap)).toEqual({ schema: true, importer: 'accepts' });
});

test.each([
  ['no topics', 'title: Empty\n'],
  ['an empty list', 'topics: []\n'],
  ['a topic that is text', `${withKeys({})}  - Geometry\n`],
  ['no id', withKeys({ id: undefined })],
  ['no path', withKeys({ path: undefined })],
  ['a blank title', withKeys({ title: '" "' })],
  ['a list as title', withKeys({ title: '[a, b]' })],
  ['an absolute path', withKeys({ path: 'C:\\Notes\\b.md' })],
  ['a path above the vault', withKeys({ path: '../b.md' })],
  ['a folder as path', withKeys({ path: 'Notes/' })],
  ['an unknown difficulty', withKeys({ difficulty: 'hard' })],
  ['a difficulty above 5', withKeys({ difficulty: '6' })],
  ['an order in words', withKeys({ order: 'first' })],
  ['prerequisites with keys', withKeys({ depends_on: '[{ id: T-a }]' })],
])('both refuse %s', (_name, roadmap) => {
  expect(verdicts(roadmap)).toEqual({ schema: false, importer: 'refuses' });
});

test.each([
  ['in a topic', withKeys({ requires: '[T-a]' })],
  ['at the top', `name: Course\n${withKeys({})}`],
])('the schema marks an unknown key %s, of which the importer warns', (_name, roadmap) => {
  expect(verdicts(roadmap)).toEqual({ schema: false, importer: 'warns' });
});

test('the schema asks for the usual spelling of a key, although the importer takes any', () => {
  expect(verdicts(withKeys({ 'Depends-On': 'T-a' }))).toEqual({ schema: false, importer: 'accepts' });
});
