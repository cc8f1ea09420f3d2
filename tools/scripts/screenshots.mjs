// Makes the pictures in docs/images by playing each scene of tools/scripts/scenes in the stand-in for Obsidian.
//
// A scene's default export gets `open(options)`, which starts the stand-in on the demo vault unless `files`
// or `folder` is given, and `shoot(app, name, locator?)`, which saves the window or one part of it.
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT } from '../../tests/host/assets.js';
import { closeBrowser } from '../../tests/host/browser.js';
import { startObsidian } from '../../tests/host/driver.js';

const SCENES = join(PROJECT, 'tools/scripts/scenes');
/** A fixed day, so that the same code makes the same dates. */
const NOW = '2026-03-09T09:00:00Z';

async function shoot(app, name, part) {
  await app.page.mouse.move(0, 0);
  const path = join(PROJECT, 'docs/images', `${name}.png`);
  await app.screenshot(name, { path, clip: await part?.boundingBox() });
  process.stdout.write(`docs/images/${name}.png\n`);
}

async function play(scene, demo) {
  const apps = [];
  const open = async (options = {}) => {
    const folder = options.files || options.folder ? undefined : demo;
    if (folder && !existsSync(demo)) await (await import('./demo-vault.mjs')).makeDemoVault(demo);
    apps.push(await startObsidian({ folder, now: NOW, scale: 1.5, ...options }));
    return apps.at(-1);
  };
  try {
    await (await import(pathToFileURL(join(SCENES, `${scene}.mjs`)).href)).default({ open, shoot });
  } finally {
    for (const app of apps) await app.close();
  }
  const errors = apps.flatMap((app) => app.errors);
  if (errors.length > 0)
    throw new Error(`The page reported errors in the scene ${scene}:\n${errors.join('\n')}`);
}

const all = readdirSync(SCENES)
  .filter((file) => file.endsWith('.mjs'))
  .map((file) => basename(file, '.mjs'));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((scene) => !all.includes(scene));
if (unknown) throw new Error(`There is no scene "${unknown}". The scenes are: ${all.join(', ')}.`);

const temporary = mkdtempSync(join(tmpdir(), 'palee-scenes-'));
try {
  for (const scene of wanted) await play(scene, join(temporary, 'vault'));
} finally {
  await closeBrowser();
  rmSync(temporary, { recursive: true, force: true });
}
