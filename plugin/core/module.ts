// Unpacks and compiles the core, which is inlined in main.js.
import { gunzipSync } from 'fflate';

async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<BufferSource> {
  // The browser's own unpacking does not hold up the page, but iOS before 16.4 lacks it.
  if (typeof DecompressionStream === 'undefined') return gunzipSync(packed).slice();
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

export async function compileCore(): Promise<WebAssembly.Module> {
  // Imported here so that decoding it is no part of the plugin's load time.
  const { packed } = await import('./packed');
  return WebAssembly.compile(await unpack(packed));
}
