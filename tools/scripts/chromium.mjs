// Finds a Chromium for the browser tests and the preview, and installs one when there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const programFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => programFolders.map((folder) => join(folder, app))),
    chromium.executablePath(),
  ];
}

/** The path of an installed Chromium, if there is one. */
export function findChromium() {
  const chosen = process.env.PALEE_CHROMIUM;
  if (!chosen) return usualPlaces().find((place) => existsSync(place));
  if (!existsSync(chosen)) throw new Error(`PALEE_CHROMIUM names ${chosen}, which does not exist.`);
  return chosen;
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], env }).status === 0;
}

/** Debian's package brings the system libraries along, which a downloaded browser would lack. */
function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  run('apt-get', 'update');
  run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-inter');
}

function installWithPlaywright() {
  const home = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(home, 'cli.js'), 'install', '--no-shell', 'chromium');
}

/** The path of a Chromium, installed now if need be. Throws when none can be had. */
export function ensureChromium() {
  let found = findChromium();
  for (const install of [installWithApt, installWithPlaywright]) {
    if (found) break;
    install();
    found = findChromium();
  }
  if (found) return found;
  throw new Error(
    'No Chromium was found and none could be installed. Install Chrome or Chromium, or set PALEE_CHROMIUM to its path.',
  );
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  process.stdout.write(`${ensureChromium()}\n`);
}
