// Adapter calls that behave alike on every platform, which Obsidian's own do not promise.
import type { DataAdapter, ListedFiles, Stat } from 'obsidian';

// Keeps a byte order mark, so that the text encodes to the same bytes again.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);
export const bufferOf = (bytes: Uint8Array): ArrayBuffer => bytes.slice().buffer;

/** Null if the call failed because the path does not exist. The errors' codes differ by platform. */
export async function unlessMissing<T>(
  adapter: DataAdapter,
  path: string,
  call: Promise<T>,
): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (await adapter.exists(path)) throw error;
    return null;
  }
}

export function statOf(adapter: DataAdapter, path: string): Promise<Stat | null> {
  return unlessMissing(adapter, path, adapter.stat(path));
}

/** Level by level, since `mkdir` may be neither recursive nor repeatable. */
export async function makeParents(adapter: DataAdapter, path: string): Promise<void> {
  const missing: string[] = [];
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (await adapter.exists(path.slice(0, end))) break;
    missing.unshift(path.slice(0, end));
  }
  for (const folder of missing) {
    try {
      await adapter.mkdir(folder);
    } catch (error) {
      if (!(await adapter.exists(folder))) throw error;
    }
  }
}

/** A listing fails when a file in the folder vanishes meanwhile, as the terminal's locks do. */
export async function listOf(adapter: DataAdapter, folder: string, tries = 3): Promise<ListedFiles | null> {
  try {
    return await unlessMissing(adapter, folder, adapter.list(folder || '/'));
  } catch (error) {
    if (tries === 1 || (error as { code?: unknown }).code !== 'ENOENT') throw error;
    return listOf(adapter, folder, tries - 1);
  }
}
