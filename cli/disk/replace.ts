// Replaces notes in place, which keeps their creation time, attributes and links. The journal covers a cut.
import fs from 'node:fs';
import path from 'node:path';
import { WRITING_MILLIS } from '../../bridge/busy';
import type { Fault, Replacement, Stopped } from '../../bridge/core';
import { errorCode } from '../../bridge/processes';
import { failed, fill, flushAndClose, flushFolders, isMissing, isReadOnly, patience } from './files';

/** One slice of replacements: each is compared and written, then all are flushed in one round. */
export class Replacer {
  private readonly patient = patience(WRITING_MILLIS);
  private readonly written: number[] = [];
  /** Those in which a name has come or gone. */
  private readonly folders: string[] = [];

  constructor(private readonly root: string) {}

  async replaceAll(replacements: Replacement[]): Promise<Stopped | null> {
    let stopped: Stopped | null = null;
    for (const [done, replacement] of replacements.entries()) {
      const fault = await this.replace(replacement).catch(failed);
      if (!fault) continue;
      stopped = { done, fault };
      break;
    }
    const flushes = await Promise.allSettled(this.written.map(flushAndClose));
    await flushFolders(this.folders);
    const lost = flushes.find((flush) => flush.status === 'rejected');
    return lost ? { done: null, fault: failed(lost.reason) } : stopped;
  }

  private async replace({ path: name, expected, text }: Replacement): Promise<Fault | undefined> {
    const note = `${this.root}/${name}`;
    const stats = expected && fs.statSync(note, { throwIfNoEntry: false });
    if (stats && isReadOnly(stats)) return { fault: 'read_only' };
    const attempt = () => (expected ? this.overwrite(note, expected, text) : this.create(note, text));
    return (await this.patient.retryReplacing(attempt)) ? undefined : { fault: 'changed' };
  }

  private overwrite(note: string, expected: Uint8Array, text: Uint8Array | null): boolean {
    let file: number | undefined;
    try {
      file = fs.openSync(note, text ? 'r+' : 'r');
      if (!fill(Buffer.allocUnsafe(expected.length + 1), file).equals(expected)) return false;
      if (text) {
        // Emptied first, so that a cut leaves a beginning of the new text and nothing of the old.
        fs.ftruncateSync(file);
        writeFromStart(file, text);
        this.written.push(file);
        file = undefined;
        return true;
      }
    } catch (error) {
      if (isMissing(error)) return false;
      throw error;
    } finally {
      if (file !== undefined) fs.closeSync(file);
    }
    fs.unlinkSync(note);
    this.folders.push(path.dirname(note));
    return true;
  }

  private create(note: string, text: Uint8Array | null): boolean {
    if (!text) return true;
    const firstMade = fs.mkdirSync(path.dirname(note), { recursive: true });
    let file: number;
    try {
      file = fs.openSync(note, 'wx');
    } catch (error) {
      if (errorCode(error) === 'EEXIST') return false;
      throw error;
    }
    this.written.push(file);
    this.folders.push(path.dirname(note), ...(firstMade ? [firstMade, path.dirname(firstMade)] : []));
    writeFromStart(file, text);
    return true;
  }
}

function writeFromStart(file: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) at += fs.writeSync(file, bytes, at, bytes.length - at, at);
}
