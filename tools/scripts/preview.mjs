// Opens the built plugin in the stand-in for Obsidian, on the demo vault or on a folder of your own.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PROJECT } from '../../tests/host/assets.js';
import { serveVault } from '../../tests/host/server.js';
import { findChromium } from './chromium.mjs';

const USAGE = 'Usage: npm run preview -- [FOLDER] [--layout light|dark|phone|tablet] [--no-open]';
const WINDOW_SIZES = { light: '1280,860', dark: '1280,860', phone: '390,844', tablet: '1080,810' };

async function chooseFolder(given) {
  if (given) {
    const folder = resolve(process.env.INIT_CWD ?? '.', given);
    if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
    return folder;
  }
  const folder = join(PROJECT, 'demo-vault');
  if (!existsSync(folder)) await (await import('./demo-vault.mjs')).makeDemoVault(folder);
  return folder;
}

/** Without a screen or a Chromium, the printed address serves any browser. */
function openWindow(url, layout) {
  const hasScreen = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const chromium = hasScreen && findChromium();
  if (!chromium) return;
  const profile = mkdtempSync(join(tmpdir(), 'palee-preview-'));
  const flags = [
    `--app=${url}`,
    `--user-data-dir=${profile}`,
    `--window-size=${WINDOW_SIZES[layout]}`,
    '--no-first-run',
  ];
  spawn(chromium, flags, { stdio: 'ignore' }).on('exit', (code) => {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    if (code === 0) process.exit();
  });
}

try {
  const options = { layout: { type: 'string', default: 'light' }, 'no-open': { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (!(values.layout in WINDOW_SIZES) || positionals.length > 1) throw new Error(USAGE);
  const folder = await chooseFolder(positionals[0]);
  const { url } = await serveVault({ folder, layout: values.layout });
  process.stdout.write(`The stand-in for Obsidian is at ${url}\nIt changes the real files in ${folder}.\n`);
  process.stdout.write('Ctrl+P there opens the command palette. Ctrl+C here stops it.\n');
  if (!values['no-open']) openWindow(url, values.layout);
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
