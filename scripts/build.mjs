// Builds the core, the plugin (dist/plugin) and the terminal command (dist/palee.cjs).
// --quick skips the slow optimisers. --no-rust keeps the core as it was last built.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { crates, packages } from './libraries.mjs';
import { noticeComment } from './notices.mjs';
import {
  WASM_TARGET,
  bindgen,
  cargoFolder,
  inRoot,
  installPackages,
  installWasmTarget,
  run,
  tool,
} from './run.mjs';

const quick = process.argv.includes('--quick');
installPackages();
const esbuild = await import('esbuild');

/** By renaming, so that a running test or Obsidian never reads half a file. */
function publish(file, content, mode) {
  const target = inRoot(file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(`${target}.${process.pid}`, content, { mode });
  fs.renameSync(`${target}.${process.pid}`, target);
}

async function buildCore() {
  installWasmTarget();
  const profile = quick ? 'quick' : 'release';
  const generator = bindgen();
  run('cargo', [
    'rustc',
    '--package',
    'palee-core',
    '--crate-type',
    'cdylib',
    '--target',
    WASM_TARGET,
    '--profile',
    profile,
  ]);
  const compiled = path.join(cargoFolder(), WASM_TARGET, profile, 'palee_core.wasm');
  const stamp = `${profile} ${fs.statSync(compiled).mtimeMs}`;
  if (fs.existsSync(inRoot('core/pkg/stamp')) && fs.readFileSync(inRoot('core/pkg/stamp'), 'utf8') === stamp)
    return;

  const scratch = fs.mkdtempSync(path.join(cargoFolder(), 'bindings-'));
  const generated = (name) => path.join(scratch, name);
  const naming = [
    '--out-dir',
    scratch,
    '--out-name',
    'palee',
    '--omit-default-module-path',
    '--remove-name-section',
  ];
  run(generator, ['generate', compiled, '--target', 'web', ...naming]);
  // Inlining makes a few huge functions, and a short process waits for V8 to optimise those before any other.
  const passes = ['-O2', '--skip-pass=inlining-optimizing'];
  if (!quick)
    tool('binaryen', 'wasm-opt', [...passes, generated('palee_bg.wasm'), '-o', generated('palee_bg.wasm')]);

  // The generated code keeps its instance in module variables. In a function, each call has its own.
  const glue = fs.readFileSync(generated('palee.js'), 'utf8');
  // Its way of downloading the module goes too: PALEE uses no network, and naming Response loads Node's HTTP client.
  const define = { Request: 'undefined', Response: 'undefined', URL: 'undefined', fetch: 'undefined' };
  const { code } = await esbuild.transform(glue, { format: 'iife', globalName: 'bindings', define });
  const wasm = fs.readFileSync(generated('palee_bg.wasm'));
  publish('core/pkg/bindings.js', `export function createBindings() {\n${code}return bindings;\n}\n`);
  publish('core/pkg/bindings.d.ts', "export function createBindings(): typeof import('./palee');\n");
  publish('core/pkg/palee.d.ts', fs.readFileSync(generated('palee.d.ts')));
  publish('core/pkg/palee.wasm', wasm);
  publish('core/pkg/palee.wasm.gz', gzipSync(wasm, { level: quick ? 1 : 9 }));
  publish('core/pkg/stamp', stamp);
  fs.rmSync(scratch, { recursive: true });
}

/** Asking cargo takes a while, so its answer is kept until the dependencies change. */
function coreLibraries() {
  const sources = ['Cargo.lock', 'core/Cargo.toml', 'scripts/libraries.mjs'];
  const hash = createHash('sha256');
  for (const file of sources) hash.update(fs.readFileSync(inRoot(file)));
  const kept = `core/pkg/crates-${hash.digest('hex').slice(0, 12)}.json`;
  if (!fs.existsSync(inRoot(kept))) publish(kept, JSON.stringify(crates()));
  return JSON.parse(fs.readFileSync(inRoot(kept), 'utf8'));
}

/** Each bundle carries the core, or loads it, so each ends with the notices of the crates too. */
async function bundle(entry, options) {
  const common = { absWorkingDir: inRoot(), bundle: true, format: 'cjs', minify: !quick, write: false };
  const { outputFiles, metafile } = await esbuild.build({
    ...common,
    entryPoints: [entry],
    metafile: true,
    ...options,
  });
  const palee = { name: 'PALEE', texts: [fs.readFileSync(inRoot('LICENSE'), 'utf8')] };
  return outputFiles[0].text + noticeComment([palee, ...packages(metafile), ...coreLibraries()]);
}

async function buildPlugin() {
  const { builtinModules } = await import('node:module');
  const external = ['obsidian', 'electron', 'node:*', ...builtinModules];
  // With a newer target, the binary loader calls Uint8Array.fromBase64, which older phones lack.
  publish(
    'dist/plugin/main.js',
    await bundle('plugin/main.ts', { target: 'es2020', loader: { '.gz': 'binary' }, external }),
  );
  const sheets = fs
    .readdirSync(inRoot('plugin/styles'))
    .filter((name) => name.endsWith('.css'))
    .sort();
  publish(
    'dist/plugin/styles.css',
    sheets.map((name) => fs.readFileSync(inRoot('plugin/styles', name), 'utf8')).join('\n'),
  );
  publish('dist/plugin/manifest.json', fs.readFileSync(inRoot('manifest.json')));
}

async function buildTerminal() {
  const options = { platform: 'node', target: 'node20', banner: { js: '#!/usr/bin/env node' } };
  publish('dist/palee.cjs', await bundle('cli/main.ts', options), 0o755);
  publish('dist/palee.wasm', fs.readFileSync(inRoot('core/pkg/palee.wasm')));
}

if (!process.argv.includes('--no-rust')) await buildCore();
// esbuild has printed its own errors.
const results = await Promise.allSettled([buildTerminal(), buildPlugin()]);
for (const { reason } of results.filter((result) => result.status === 'rejected')) {
  if (!reason.errors) console.error(reason);
  process.exitCode = 1;
}
