// Small file operations that reading and replacing share.
import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Patience } from '../../bridge/busy';
import type { Fault } from '../../bridge/core';
import { errorCode } from '../../bridge/processes';

export function patience(millis: number): Patience {
  return new Patience(millis, process.platform === 'win32', setTimeout);
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

/** By its mode, so that the mark is respected even by a user whom it would not stop. */
export function isReadOnly(stats: fs.Stats): boolean {
  return (stats.mode & 0o200) === 0;
}

/** Node's message without the call and the absolute path. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^(E[A-Z]+): ([^,]+),.*$/s, '$2 ($1)');
}

export function failed(error: unknown): Fault {
  return { fault: 'failed', message: reasonOf(error) };
}

/** Reads until `bytes` is full or the file ends, and gives the part that was filled. */
export function fill(bytes: Buffer, file: number): Buffer {
  let filled = 0;
  for (let read = -1; read !== 0 && filled < bytes.length; filled += read) {
    read = fs.readSync(file, bytes, filled, bytes.length - filled, null);
  }
  return bytes.subarray(0, filled);
}

const fsync = promisify(fs.fsync);

/** Another thread begins at once, even if this one stays busy. */
export function flushAndClose(file: number): Promise<void> {
  return fsync(file).finally(() => fs.closeSync(file));
}

/** Makes new names durable. Windows and some file systems cannot, and need not. */
export async function flushFolders(folders: string[]): Promise<void> {
  const flush = async (folder: string) => flushAndClose(fs.openSync(folder, 'r'));
  await Promise.allSettled([...new Set(folders)].map(flush));
}
