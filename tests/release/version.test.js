// `npm version`, on a copy of the files that hold a version.
import { expect, test } from 'vitest';
import { commitAll, copies, read, scratch, shell } from './scratch.js';

const VERSIONED = ['Cargo.lock', 'core/Cargo.toml', 'manifest.json', 'package-lock.json', 'package.json'];
const FILES = copies(
  ...VERSIONED,
  'versions.json',
  '.npmrc',
  'tools/scripts/run.mjs',
  'tools/scripts/steps.mjs',
  'tools/scripts/version.mjs',
);
const MANIFEST = JSON.parse(FILES['manifest.json']);

test('one command changes every version and nothing else, commits, and tags', async () => {
  const folder = scratch(FILES);
  await commitAll(folder);
  await shell(folder, ['npm', 'version', '87.65.43']);

  const git = async (...args) => (await shell(folder, ['git', ...args])).trim();
  expect(await git('status', '--porcelain')).toBe('');
  expect(await git('describe')).toBe('87.65.43');
  expect((await git('diff', '--numstat', 'HEAD~')).split('\n')).toEqual(
    VERSIONED.map((file) => (file === 'package-lock.json' ? `2\t2\t${file}` : `1\t1\t${file}`)),
  );
  for (const file of VERSIONED)
    expect(read(folder, file).replaceAll('87.65.43', MANIFEST.version), file).toBe(FILES[file]);
  expect(read(folder, 'Cargo.lock')).toContain('name = "palee-core"\nversion = "87.65.43"');
});

test('a new minAppVersion is listed, after the last version for the old one', async () => {
  const folder = scratch({
    ...FILES,
    'manifest.json': JSON.stringify({ ...MANIFEST, version: '0.4.2', minAppVersion: '1.20.0' }),
    'versions.json': '{ "0.1.0": "1.13.0" }',
  });
  await shell(folder, ['npm', 'version', '87.0.0']);
  expect(Object.entries(JSON.parse(read(folder, 'versions.json')))).toEqual([
    ['0.1.0', '1.13.0'],
    ['0.4.2', '1.13.0'],
    ['87.0.0', '1.20.0'],
  ]);
});

test('a version that Obsidian would refuse changes nothing', async () => {
  const folder = scratch(FILES);
  await expect(shell(folder, ['npm', 'version', '87.0.0-beta.1'])).rejects.toThrow('only versions like');
  for (const file of VERSIONED) expect(read(folder, file), file).toBe(FILES[file]);
});
