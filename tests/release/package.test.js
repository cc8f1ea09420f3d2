// What `npm run package` checks and writes, with the project's manifest around a small script.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { releaseFaults, writeRelease } from '../../tools/scripts/release-files.mjs';
import { inRoot } from '../../tools/scripts/run.mjs';
import { copies, read, scratch } from './scratch.js';

const MANIFEST = JSON.parse(read(inRoot('manifest.json')));

const project = (manifest, files) =>
  scratch({
    ...copies('package.json', 'versions.json', 'LICENSE'),
    'README.md': '# PALEE\n',
    'dist/plugin/main.js': 'script',
    'dist/plugin/styles.css': 'styles',
    'dist/plugin/manifest.json': JSON.stringify({ ...MANIFEST, ...manifest }),
    ...files,
  });

test('a release is the three files that Obsidian installs, and no other', () => {
  const folder = project({}, { 'release/palee-0.0.1.zip': 'of an earlier run' });
  expect(releaseFaults(folder, MANIFEST.version)).toEqual([]);
  writeRelease(folder);

  const names = ['main.js', 'manifest.json', 'styles.css'];
  expect(fs.readdirSync(path.join(folder, 'release')).sort()).toEqual(names);
  for (const name of names) expect(read(folder, 'release', name)).toBe(read(folder, 'dist/plugin', name));
});

test.each([
  [{ id: 'Palee2' }, 'id may hold only'],
  [{ id: 'palee-obsidian' }, 'id must not'],
  [{ id: 'palee-plugin' }, 'id must not'],
  [{ name: 'PALÉE!' }, 'name may hold only'],
  [{ name: 'PALEE for Obsidian' }, 'name must not'],
  [{ version: '1.0' }, 'version must be x.y.z'],
  [{ version: '87.0.0' }, 'package.json is not at'],
  [{ minAppVersion: '87.0.0' }, 'versions.json does not'],
  [{ description: `${'a'.repeat(250)}.` }, 'at most 250'],
  [{ description: 'Learn' }, 'full stop'],
  [{ description: 'Learn: fast.' }, 'colons'],
  [{ description: 'A plugin.' }, 'description must not'],
  [{ author: undefined }, 'author is missing'],
  [{ isDesktopOnly: 'no' }, 'isDesktopOnly'],
])('the manifest is refused with %j', (manifest, fault) => {
  expect(releaseFaults(project(manifest))).toContainEqual(expect.stringContaining(fault));
});

test('main.js may have 2.5 MB and no more', () => {
  const faultsAt = (size) => releaseFaults(project({}, { 'dist/plugin/main.js': 'x'.repeat(size) }));
  expect(faultsAt(2_500_000)).toEqual([]);
  expect(faultsAt(2_500_001)).toEqual([expect.stringContaining('main.js has 2500001 bytes')]);
});

test('the tag must be the bare version', () => {
  expect(releaseFaults(project(), `v${MANIFEST.version}`)).toEqual([expect.stringContaining('The tag')]);
});
