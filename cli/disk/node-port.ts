// The port over Node's file system. Synchronous calls are the fastest here, as nothing else waits.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { READING_MILLIS, WRITING_MILLIS } from '../../bridge/busy';
import type { Fault, FolderEntry, Listing, Replacement, ShellPort, Stopped } from '../../bridge/core';
import { followLinks } from '../../bridge/links';
import { emptyListing } from '../../bridge/listing';
import { errorCode, isRunning } from '../../bridge/processes';
import { failed, flushFolders, isMissing, isReadOnly, patience, reasonOf } from './files';
import { Reader } from './reader';
import { Replacer } from './replace';

const WORK_MILLIS = 50;

export class NodePort implements ShellPort {
  private readonly reader = new Reader();
  private lastYield = 0;

  constructor(private readonly root: string) {}

  async list(extensions: string[], skip: string[]): Promise<Listing> {
    const listing = emptyListing();
    const pending = [''];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
      for (const entry of this.visibleEntries(folder, listing)) {
        const name = folder ? `${folder}/${entry.name}` : entry.name;
        const kind = this.kindOf(entry, name);
        if (kind.isDirectory() && !skip.includes(entry.name)) {
          listing.folders.push(name);
          pending.push(name);
        } else if (
          kind.isFile() &&
          extensions.includes(name.slice(name.lastIndexOf('.') + 1).toLowerCase())
        ) {
          this.addFile(name, listing);
        }
      }
    }
    return listing;
  }

  async read(paths: string[], limit: number): Promise<(Uint8Array | Fault | null)[]> {
    this.reader.startOver();
    const patient = patience(READING_MILLIS);
    const results: (Uint8Array | Fault | null)[] = [];
    for (const name of paths) {
      const read = () => this.reader.upTo(this.full(name), limit) ?? ({ fault: 'too_large' } as const);
      try {
        results.push(await patient.retry(read));
      } catch (error) {
        results.push(isMissing(error) ? null : failed(error));
      }
    }
    return results;
  }

  replace(replacements: Replacement[]): Promise<Stopped | null> {
    return new Replacer(this.root).replaceAll(replacements);
  }

  resolve(paths: string[]): Promise<(string | null)[]> {
    const isLink = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
    return followLinks({ ...path, realpath: (file) => fs.realpathSync(file), isLink }, this.root, paths);
  }

  async saveEditors(): Promise<void> {
    // A terminal has none.
  }

  async entries(folder: string): Promise<FolderEntry[]> {
    let names: string[];
    try {
      names = fs.readdirSync(this.full(folder));
    } catch (error) {
      if (isMissing(error)) return [];
      throw error;
    }
    return names.flatMap((name) => {
      const stats = fs.lstatSync(this.full(`${folder}/${name}`), { throwIfNoEntry: false });
      return stats
        ? [{ name, is_folder: stats.isDirectory(), size: stats.size, modified: stats.mtimeMs }]
        : [];
    });
  }

  write(name: string, bytes: Uint8Array, flush: boolean): Promise<void> {
    return this.put(name, bytes, fs.constants.O_TRUNC, flush);
  }

  append(name: string, bytes: Uint8Array): Promise<void> {
    return this.put(name, bytes, fs.constants.O_APPEND, true);
  }

  async remove(paths: string[]): Promise<void> {
    const patient = patience(WRITING_MILLIS);
    for (const name of paths) {
      try {
        await patient.retry(() => fs.unlinkSync(this.full(name)));
      } catch (error) {
        if (!isMissing(error)) throw error;
      }
    }
  }

  async removeEmptyFolder(folder: string): Promise<void> {
    try {
      fs.rmdirSync(this.full(folder));
    } catch (error) {
      if (!isMissing(error) && errorCode(error) !== 'ENOTEMPTY' && errorCode(error) !== 'EEXIST') throw error;
    }
  }

  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.lastYield < WORK_MILLIS) return;
    await setImmediate();
    this.lastYield = performance.now();
  }

  sleep(millis: number): Promise<void> {
    return setTimeout(millis);
  }

  isRunning(pid: number, ageMillis: number): boolean {
    return isRunning({ kill: (id, signal) => process.kill(id, signal), uptime: os.uptime }, pid, ageMillis);
  }

  private full(name: string): string {
    return `${this.root}/${name}`;
  }

  private visibleEntries(folder: string, listing: Listing): fs.Dirent[] {
    try {
      return fs.readdirSync(this.full(folder), { withFileTypes: true }).filter(({ name }) => name[0] !== '.');
    } catch (error) {
      if (folder === '') throw error;
      listing.unreadable.push([folder, reasonOf(error)]);
      return [];
    }
  }

  /** Windows lists every reparse point as a link, OneDrive's files and folders among them. `lstat` tells. */
  private kindOf(entry: fs.Dirent, name: string): fs.Dirent | fs.Stats {
    try {
      return entry.isSymbolicLink() ? fs.lstatSync(this.full(name)) : entry;
    } catch {
      return entry;
    }
  }

  private addFile(name: string, listing: Listing): void {
    let stats: fs.Stats | undefined;
    try {
      stats = fs.statSync(this.full(name));
    } catch {
      // Listed all the same, so that reading it names the cause.
    }
    if (stats && isReadOnly(stats)) listing.readOnly.push(listing.paths.length);
    listing.paths.push(name);
    listing.modified.push(stats?.mtimeMs ?? 0);
    listing.sizes.push(stats?.size ?? 0);
  }

  private async put(name: string, bytes: Uint8Array, how: number, flush: boolean): Promise<void> {
    const folder = path.dirname(this.full(name));
    const firstMade = fs.mkdirSync(folder, { recursive: true });
    const { O_WRONLY, O_CREAT, O_NOFOLLOW } = fs.constants;
    const open = () => fs.openSync(this.full(name), O_WRONLY | O_CREAT | O_NOFOLLOW | how);
    const file = await patience(WRITING_MILLIS).retry(open);
    try {
      fs.writeFileSync(file, bytes);
      if (flush) fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    if (flush) await flushFolders(firstMade ? [folder, firstMade, path.dirname(firstMade)] : [folder]);
  }
}
