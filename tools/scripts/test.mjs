// npm test: the core's tests natively and as wasm, and the built command and plugin.
import { rustTool } from './core.mjs';
import { WASM_TARGET, installPackages, installWasmTarget, packageCommand } from './run.mjs';
import { step, together } from './steps.mjs';

const background = { background: true };

async function testCore() {
  const cargoTest = ['cargo', 'test', '--package', 'palee-core'];
  await step('Rust tests', cargoTest, background);
  const runner = `target.${WASM_TARGET}.runner = ${JSON.stringify([await rustTool('palee-wasm-runner')])}`;
  const asWasm = ['--config', runner, '--target', WASM_TARGET, '--test', 'boundary'];
  await step('Wasm tests', [...cargoTest, ...asWasm], background);
}

async function testShells() {
  await together(
    step('Find or install Chromium', [process.execPath, 'tools/scripts/chromium.mjs'], background),
    step('Build', [process.execPath, 'esbuild.config.mjs']),
  );
  await step('Terminal, browser and release tests', [...packageCommand('vitest'), 'run']);
}

await together(installPackages(), installWasmTarget());
// Much of the build runs on one core, so the Rust tests take the others.
await together(testShells(), testCore());
