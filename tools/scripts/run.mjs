// Running the tools that the other scripts need, on any system.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { failureText, root, step } from './steps.mjs';

export { root };
export const inRoot = (...parts) => path.join(root, ...parts);

/** Runs a command in the project's root, and ends the script if it fails. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status === 0) return result.stdout?.toString();
  console.error(failureText([command, ...args], result.error));
  process.exit(result.status ?? 1);
}

export const output = (command, args) =>
  run(command, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 });

export const node = (args, options) => run(process.execPath, args, options);

/** A package's command, run through Node, since its launcher is a batch file on Windows. */
export function packageCommand(packageName, command = packageName) {
  const folder = inRoot('node_modules', packageName);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return [process.execPath, path.join(folder, bin[command] ?? bin)];
}

/** Installs the npm packages, unless those of the lock file are there. */
export async function installPackages() {
  const changedAt = (file) => fs.statSync(inRoot(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') - 5000) return;
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  await step('Install the npm packages', [command], { shell: true });
}

export const WASM_TARGET = 'wasm32-unknown-unknown';

export function installWasmTarget() {
  if (fs.existsSync(output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]).trim())) return;
  run('rustup', ['target', 'add', WASM_TARGET]);
}

export const cargoFolder = () => path.resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');
