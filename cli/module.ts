// The compiled core. It is imported first, so that other threads compile it while the rest of the command loads.
import fs from 'node:fs';
import path from 'node:path';

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(fs.readFileSync(path.join(__dirname, 'palee.wasm')));
}

const NEED_NO_CORE = ['help', '--help', '-h', '--version', '-V'];

let compiled: Promise<WebAssembly.Module> | undefined;

export function coreModule(): Promise<WebAssembly.Module> {
  return (compiled ??= compile());
}

// Whoever needs it reports the failure.
if (!process.argv.some((argument) => NEED_NO_CORE.includes(argument))) coreModule().catch(() => undefined);
