// Running the tools that the other scripts need, on any system.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const inRoot = (...parts) => path.join(root, ...parts);

/** Runs a command in the project's root, and ends the script if it fails. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status === 0) return result.stdout?.toString();
  const needsRust = result.error?.code === 'ENOENT' && ['cargo', 'rustc', 'rustup'].includes(command);
  const reason = needsRust ? 'Install Rust with rustup first.' : (result.error?.message ?? '');
  console.error(`\n${[command, ...args].join(' ')} failed. ${reason}`);
  process.exit(result.status ?? 1);
}

export const output = (command, args) =>
  run(command, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 });

export const node = (args, options) => run(process.execPath, args, options);

/** Runs a package's command through Node, since its launcher is a batch file on Windows. */
export function tool(packageName, command, args, options) {
  const folder = inRoot('node_modules', packageName);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return node([path.join(folder, bin[command] ?? bin), ...args], options);
}

/** Installs the npm packages, unless those of the lock file are there. */
export function installPackages() {
  const changedAt = (file) => fs.statSync(inRoot(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') - 5000) return;
  run('npm ci --include=dev --ignore-scripts', [], { shell: true });
}

export const WASM_TARGET = 'wasm32-unknown-unknown';

export function installWasmTarget() {
  if (fs.existsSync(output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]).trim())) return;
  run('rustup', ['target', 'add', WASM_TARGET]);
}

export const cargoFolder = () => path.resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');

/** Builds wasm-bindgen's tools at the version in Cargo.lock, and gives the program's path. */
export function bindgen() {
  run('cargo', ['build', '--package', 'palee-bindgen']);
  return path.join(cargoFolder(), 'debug', 'palee-bindgen');
}
