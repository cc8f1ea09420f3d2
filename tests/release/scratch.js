// Temporary folders, and running commands in them as a user's shell would.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { inRoot } from '../../tools/scripts/run.mjs';

export const isWindows = process.platform === 'win32';

/** A folder with these files (path to text), which goes when the test ends. */
export function scratch(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'palee release ')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

/** Files of the project, for `scratch`. */
export const copies = (...names) => Object.fromEntries(names.map((name) => [name, read(inRoot(name))]));

/** Gives what the command prints, and rejects if it fails. */
export async function shell(cwd, [command, ...args], variables = {}) {
  // `npm test` describes this checkout in variables that another npm would obey.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|lifecycle_|command|config_local_prefix)/i.test(name),
  );
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...variables }, maxBuffer: Infinity };
  const { stdout } = await (isWindows
    ? promisify(execFile)([command, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true })
    : promisify(execFile)(command, args, options));
  return stdout;
}

export async function commitAll(folder) {
  await shell(folder, ['git', 'init']);
  const settings = { 'user.name': 'Test', 'user.email': 'test@example.com', 'commit.gpgSign': 'false' };
  for (const setting of Object.entries(settings)) await shell(folder, ['git', 'config', ...setting]);
  await shell(folder, ['git', 'add', '.']);
  await shell(folder, ['git', 'commit', '--message', 'Start']);
}
