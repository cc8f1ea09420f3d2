// Unpacks and compiles the core, which is inlined in main.js.
import { Decompress } from 'fzstd';
import { nextTask } from './next-task';

/** A few milliseconds of work. */
const BYTES_PER_TASK = 32 * 1024;

/** Zstandard makes `main.js` a fifth smaller than gzip, which is the best that every browser unpacks itself. */
async function unpack(packed: Uint8Array): Promise<ArrayBuffer> {
  const parts: BlobPart[] = [];
  const stream = new Decompress((part) => parts.push(part.slice()));
  for (let start = 0; start < packed.length; start += BYTES_PER_TASK) {
    const end = start + BYTES_PER_TASK;
    stream.push(packed.subarray(start, end), end >= packed.length);
    await nextTask();
  }
  return new Blob(parts).arrayBuffer();
}

export async function compileCore(): Promise<WebAssembly.Module> {
  // Imported here so that decoding it is no part of the plugin's load time.
  const { packed } = await import('./packed');
  return WebAssembly.compile(await unpack(packed));
}
