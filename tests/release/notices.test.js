// The licence notices at the end of the bundles.
import { expect, test } from 'vitest';
import { library } from '../../tools/scripts/libraries.mjs';
import { noticeComment } from '../../tools/scripts/notices.mjs';
import { inRoot } from '../../tools/scripts/run.mjs';
import { read, scratch } from './scratch.js';

const noticesOf = (file) => read(inRoot('dist', file)).split('/*! Licences of PALEE')[1];

test.each([
  ['plugin/main.js', 'fzstd', 'commander'],
  ['palee.cjs', 'commander', 'minisearch'],
])('%s credits its own libraries and the crates, with the MIT terms once', (file, inside, outside) => {
  const notices = noticesOf(file);
  expect(notices).toContain(`\n${inside}: Copyright`);
  expect(notices).not.toContain(`\n${outside}:`);
  expect(notices).toContain('\npulldown-cmark: Copyright');
  // From a licence in a subfolder, and from one that comes on top of MIT.
  expect(notices).toContain('Dr Martin Porter');
  expect(notices).toContain('\npriority-queue\n\nUnchanged, under the Mozilla');
  expect(notices).toContain('\nunicode-normalization: UNICODE LICENSE');
  expect(notices.match(/obtaining a copy of this software/g)).toHaveLength(1);
});

test('the Apache licence is carried only where there is no choice', () => {
  const folder = scratch({ 'LICENSE-APACHE': 'Apache terms', 'LICENSE-MIT': 'MIT terms' });
  const textsUnder = (license) => library({ name: 'a', license, folder }).texts;
  expect(textsUnder('MIT OR Apache-2.0')).toEqual(['MIT terms']);
  expect(textsUnder('MIT AND Apache-2.0')).toEqual(['Apache terms', 'MIT terms']);
});

test.each([
  ['GPL-3.0-only', 'not known to allow'],
  ['MIT AND MPL-2.0', 'not known to allow'],
  [undefined, 'not known to allow'],
  ['BSD-3-Clause', 'without the text'],
])('a library under %s with no licence file stops the build', (license, reason) => {
  expect(() => library({ name: 'a', license, folder: scratch() })).toThrow(reason);
});

test('no licence can end the comment early', () => {
  expect(noticeComment([{ name: 'a', texts: ['/* Terms */ more'] }]).match(/\*\//g)).toHaveLength(1);
});
