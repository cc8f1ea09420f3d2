// When npm builds: the project's own scripts, around a build that only leaves a mark.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { inRoot } from '../../tools/scripts/run.mjs';
import { commitAll, copies, read, scratch, shell } from './scratch.js';

const BUILD = `
import fs from 'node:fs';
import { installPackages } from './tools/scripts/run.mjs';
await installPackages();
fs.mkdirSync('dist', { recursive: true });
fs.appendFileSync('dist/palee.cjs', 'built;');
`;
const INSTALL = ['npm', 'install', '--no-audit', '--no-fund'];

async function checkout() {
  const { name, version, bin, files, scripts } = JSON.parse(read(inRoot('package.json')));
  const folder = scratch({
    ...copies('.gitignore', 'tools/scripts/prepare.mjs', 'tools/scripts/run.mjs', 'tools/scripts/steps.mjs'),
    'package.json': JSON.stringify({ name, version, bin, files, scripts }),
    'package-lock.json': JSON.stringify({
      name,
      version,
      lockfileVersion: 3,
      packages: { '': { name, version } },
    }),
    'esbuild.config.mjs': BUILD,
  });
  await commitAll(folder);
  return { folder, url: `git+${pathToFileURL(folder).href}` };
}

function buildsUnder(folder) {
  const isCommand = (file) => file.endsWith(path.join('dist', 'palee.cjs'));
  return fs
    .readdirSync(folder, { recursive: true })
    .filter(isCommand)
    .map((file) => read(folder, file));
}

test('npm ci builds nothing, and npm pack builds once', async () => {
  const { folder } = await checkout();
  await shell(folder, ['npm', 'ci', '--no-audit']);
  expect(buildsUnder(folder)).toEqual([]);
  const [packed] = JSON.parse(await shell(folder, ['npm', 'pack', '--json']));
  expect(packed.files.map((file) => file.path)).toContain('dist/palee.cjs');
  expect(buildsUnder(folder)).toEqual(['built;']);
});

test.each([
  ['into a project', []],
  ['for every project', ['--global', '--install-links', '--prefix', '.']],
])('installing from Git %s builds once', async (_name, flags) => {
  const home = scratch({ 'package.json': '{}' });
  await shell(home, [...INSTALL, ...flags, (await checkout()).url]);
  expect(buildsUnder(home)).toEqual(['built;']);
});

test('a global install from Git works, or names the flag that it needs', async () => {
  const home = scratch();
  const outcome = await shell(home, [...INSTALL, '--global', '--prefix', '.', (await checkout()).url]).then(
    () => buildsUnder(home).join(),
    (error) => error.stderr,
  );
  expect(outcome).toMatch(/^built;$|again with --install-links/);
});
