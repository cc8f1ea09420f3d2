// Compiles the Rust core to wasm, and puts it in core/pkg with its bindings. Its types go to bridge/.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

import { publish } from './publish.mjs';
import {
  WASM_TARGET,
  cargoFolder,
  inRoot,
  installPackages,
  installWasmTarget,
  packageCommand,
} from './run.mjs';
import { StepFailure, step, together } from './steps.mjs';

const TYPINGS = 'typings.txt';
const inPackage = (name) => inRoot('core/pkg', name);

/** Builds a program of tools/ at the version of wasm-bindgen in Cargo.lock, and gives its path. */
export async function rustTool(name) {
  const command = ['cargo', 'build', '--package', name, '--profile', 'tool'];
  await step(`Compile ${name}`, command, { background: true });
  return path.join(cargoFolder(), 'tool', name);
}

async function compile(profile) {
  installWasmTarget();
  const what = ['--package', 'palee-core', '--crate-type', 'cdylib', '--target', WASM_TARGET];
  await step('Compile the core', ['cargo', 'rustc', ...what, '--profile', profile]);
  return path.join(cargoFolder(), WASM_TARGET, profile, 'palee_core.wasm');
}

function optimise(wasm) {
  // Inlining makes a few huge functions, and a short process waits for V8 to optimise those before any other.
  const passes = ['-O2', '--skip-pass=inlining-optimizing'];
  return step('Optimise the wasm', [...packageCommand('binaryen', 'wasm-opt'), ...passes, wasm, '-o', wasm]);
}

async function compress(bytes, level) {
  const zstd = await import('@bokuweb/zstd-wasm');
  await zstd.init();
  return zstd.compress(bytes, level);
}

/** The generated code keeps its instance in module variables. In a function, each call has its own. */
async function asFactory(glue) {
  const { transform } = await import('esbuild');
  // Its way of downloading the module goes too: PALEE uses no network, and naming Response loads Node's HTTP client.
  const define = { Request: 'undefined', Response: 'undefined', URL: 'undefined', fetch: 'undefined' };
  const { code } = await transform(glue, { format: 'iife', globalName: 'bindings', define });
  return `function createBindings() {\n${code}return bindings;\n}\n`;
}

/** Installs the npm packages too, while the compiler works. */
export async function buildCore({ quick }) {
  const profile = quick ? 'quick' : 'release';
  const [, generator, compiled] = await together(
    installPackages(),
    rustTool('palee-bindgen'),
    compile(profile),
  );
  const stamp = `${profile} ${fs.statSync(compiled).mtimeMs}`;
  const isPacked = ['stamp', TYPINGS].every((name) => fs.existsSync(inPackage(name)));
  if (!isPacked || fs.readFileSync(inPackage('stamp'), 'utf8') !== stamp)
    await pack(generator, compiled, quick, stamp);
  // Also when the core has not changed, since a checkout or a merge may have.
  publish(inRoot('bridge/palee.d.ts'), fs.readFileSync(inPackage(TYPINGS)));
}

async function pack(generator, compiled, quick, stamp) {
  const scratch = fs.mkdtempSync(path.join(cargoFolder(), 'bindings-'));
  const generated = (name) => fs.readFileSync(path.join(scratch, name));
  await step('Generate the bindings', [generator, compiled, scratch]);
  if (!quick) await optimise(path.join(scratch, 'palee_bg.wasm'));

  const wasm = generated('palee_bg.wasm');
  const factory = await asFactory(generated('palee.js'));
  const { transform } = await import('esbuild');
  const { committedTypings } = await import('./typings.mjs');
  const files = {
    'bindings.js': `export ${factory}`,
    'bindings.txt': (await transform(factory, { minify: true, target: 'es2020' })).code,
    [TYPINGS]: committedTypings(generated('palee.d.ts').toString()),
    'palee.wasm': wasm,
    'palee.wasm.zst': await compress(wasm, quick ? 1 : 19),
    stamp,
  };
  for (const [name, content] of Object.entries(files)) publish(inPackage(name), content);
  fs.rmSync(scratch, { recursive: true });
}

function sourceTimes() {
  const inCore = fs.readdirSync(inRoot('core'), { recursive: true }).map((file) => path.join('core', file));
  return ['Cargo.toml', ...inCore]
    .filter((file) => /\.(rs|toml)$/.test(file))
    .map((file) => fs.statSync(inRoot(file), { throwIfNoEntry: false })?.mtimeMs)
    .join();
}

/** Never ends. It polls, as esbuild does, so it also sees what was saved while the compiler ran. */
export async function watchCore() {
  for (let built; ; await setTimeout(300)) {
    const times = sourceTimes();
    if (times === built) continue;
    built = times;
    await buildCore({ quick: true }).catch((error) => {
      if (!(error instanceof StepFailure)) throw error;
    });
  }
}
