// The compiled core. It is imported first, so that other threads compile it while the rest of the command loads.
import fs from 'node:fs';
import path from 'node:path';

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(fs.readFileSync(path.join(__dirname, 'palee.wasm')));
}

export const coreModule = compile();
// Whoever needs it reports the failure.
coreModule.catch(() => undefined);
