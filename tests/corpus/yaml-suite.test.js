// Each case of the YAML test suite, as frontmatter, is refused or edited so that Obsidian's parser agrees.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { vault } from '../terminal/palee.js';

function readAsObsidian(text) {
  const [block, yaml] = /^---\n([^]*?)(?<=\n)(?=---)/.exec(text);
  const document = YAML.parseDocument(yaml, { logLevel: 'error' });
  expect(document.errors, text).toEqual([]);
  return { properties: document.toJS() ?? {}, body: text.slice(block.length) };
}

test('the YAML test suite', () => {
  const cases = JSON.parse(
    fs.readFileSync(path.join(process.env.PALEE_SHARED, 'corpus/yaml-test-suite.json'), 'utf8'),
  );
  const asNote = ({ yaml }, place) => [`${place}.md`, `---\n${yaml.replace(/(?<!\n)$/, '\n')}---\nBody\n`];
  const before = Object.fromEntries(cases.map(asNote));
  const notes = vault(before);
  const { rows } = notes.json('adopt', '--all', '--include-special', '-y');
  expect(rows).toHaveLength(cases.length);

  const refused = rows.filter((row) => row.fate === 'attention').map((row) => row.path);
  for (const [name, text] of Object.entries(before)) {
    if (refused.includes(name)) {
      expect(notes.read(name)).toBe(text);
      continue;
    }
    const [old, now] = [readAsObsidian(text), readAsObsidian(notes.read(name))];
    const ours = {
      palee_id: expect.any(String),
      palee_schema: 1,
      title: expect.any(String),
      difficulty: 'intermediate',
    };
    const state = {
      depends_on: [],
      topic_mastery: 0,
      ease_factor: 2.5,
      interval_days: 1,
      repetition: 0,
      lapses: 0,
    };
    expect(now, text).toEqual({ properties: { ...ours, ...state, ...old.properties }, body: old.body });
  }
  // docs/guide/safety.md gives these counts.
  expect({ edited: cases.length - refused.length, refused: refused.length }).toEqual({
    edited: 225,
    refused: 177,
  });
});
