// npm test: the core's tests natively and as wasm, then the built command and plugin.
import { WASM_TARGET, bindgen, node, run, tool } from './run.mjs';

node(['scripts/build.mjs']);
run('cargo', ['test', '--package', 'palee-core']);

const runner = `target.${WASM_TARGET}.runner = ${JSON.stringify([bindgen(), 'test'])}`;
run('cargo', [
  'test',
  '--config',
  runner,
  '--package',
  'palee-core',
  '--target',
  WASM_TARGET,
  '--test',
  'boundary',
]);

const { ensureChromium } = await import('./chromium.mjs');
await ensureChromium();
tool('vitest', 'vitest', ['run']);
