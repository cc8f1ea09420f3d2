// Installs the package outside the checkout, and uses its command and its plugin without Rust.
// It packs the build in dist/, unless PALEE_INSTALL_FROM names another source.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../tools/scripts/run.mjs';
import { openObsidian } from '../host/index.js';
import { isWindows, read, scratch, shell } from './scratch.js';

const SOURCE = process.env.PALEE_INSTALL_FROM;
const TIME_TO_BUILD = 60 * 60_000;

function withoutRust() {
  const folders = process.env.PATH.split(path.delimiter);
  const holds = (folder, name) => fs.existsSync(path.join(folder, isWindows ? `${name}.exe` : name));
  // Node may share its folder with Rust.
  const links = scratch();
  for (const name of isWindows ? [] : ['node', 'npm'])
    fs.symlinkSync(
      path.join(
        folders.find((folder) => holds(folder, name)),
        name,
      ),
      path.join(links, name),
    );
  const hasRust = (folder) => ['cargo', 'rustc', 'rustup'].some((name) => holds(folder, name));
  return { PATH: [links, ...folders.filter((folder) => !hasRust(folder))].join(path.delimiter) };
}

async function install(home, noRust) {
  const npmInstall = ['npm', 'install', '--no-audit', '--no-fund'];
  if (SOURCE) return shell(home, [...npmInstall, SOURCE]);
  await shell(root, ['npm', 'pack', '--ignore-scripts', '--pack-destination', home]);
  const tarball = fs.readdirSync(home).find((name) => name.endsWith('.tgz'));
  return shell(home, [...npmInstall, '--offline', `./${tarball}`], noRust);
}

async function installAndUse() {
  const home = scratch({ 'package.json': '{}', 'vault/.obsidian/app.json': '{}', 'vault/a.md': 'A\n' });
  const vault = path.join(home, 'vault');
  const noRust = withoutRust();
  await expect(shell(home, ['cargo', '--version'], noRust)).rejects.toThrow();
  await install(home, noRust);

  const command = path.join('node_modules', '.bin', 'palee');
  const palee = (...args) => shell(home, [command, ...args, '--vault', vault], noRust);
  await palee('adopt', '--all', '--yes');
  expect(read(vault, 'a.md')).toMatch(/^---\n[^]*palee_id: [^]*---\nA\n$/);

  await palee('install');
  const installed = (name) => read(vault, '.obsidian/plugins/palee', name);
  const plugin = {
    manifest: JSON.parse(installed('manifest.json')),
    script: installed('main.js'),
    styles: installed('styles.css'),
  };
  expect(await palee('--version')).toContain(plugin.manifest.version);
  const app = await openObsidian({ plugin, folder: vault, files: { 'b.md': 'B\n' } });
  await app.command('Adopt the whole vault');
  await app.click('Adopt 1 note');
  await app.notice('Adopted');
  expect(app.properties('b.md')).toHaveProperty('palee_id');
}

test(`${SOURCE ?? 'the tarball'} gives a working command and plugin`, installAndUse, SOURCE && TIME_TO_BUILD);
