// The port over Node's file system. Synchronous calls are the fastest here, as nothing else waits.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Fault, FolderEntry, Listing, Replacement, ShellPort, Stopped } from '../../bridge/core';
import { followLinks } from '../../bridge/links';
import { emptyListing } from '../../bridge/listing';
import { errorCode, isRunning } from '../../bridge/processes';
import { failed, flushFolders, isMissing, isReadOnly, reasonOf } from './files';
import { Reader } from './reader';
import { replaceAll } from './replace';

const BREATH_MILLIS = 50;

export class NodePort implements ShellPort {
  private readonly reader = new Reader();
  /** The flush of the last notes' folders. The core may read on, but whatever it changes next waits for it. */
  private renames = Promise.resolve();
  private lastBreath = 0;

  constructor(private readonly root: string) {}

  async list(extensions: string[], skip: string[]): Promise<Listing> {
    const listing = emptyListing();
    const pending = [''];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
      for (const entry of this.visibleEntries(folder, listing)) {
        const name = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isDirectory() && !skip.includes(entry.name)) {
          listing.folders.push(name);
          pending.push(name);
        } else if (
          entry.isFile() &&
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
    return paths.map((name) => {
      try {
        return this.reader.upTo(this.full(name), limit) ?? { fault: 'too_large' };
      } catch (error) {
        return isMissing(error) ? null : failed(error);
      }
    });
  }

  async replace(replacements: Replacement[]): Promise<Stopped | null> {
    await this.renames;
    const stopped = await replaceAll(this.root, replacements, this.reader);
    this.renames = flushFolders(replacements.map((each) => path.dirname(this.full(each.path))));
    return stopped;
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
      return stats ? [{ name, is_folder: stats.isDirectory(), modified: stats.mtimeMs }] : [];
    });
  }

  write(name: string, bytes: Uint8Array, flush: boolean): Promise<void> {
    return this.put(name, bytes, fs.constants.O_TRUNC, flush);
  }

  append(name: string, bytes: Uint8Array): Promise<void> {
    return this.put(name, bytes, fs.constants.O_APPEND, true);
  }

  async remove(paths: string[]): Promise<void> {
    await this.renames;
    for (const name of paths) {
      try {
        fs.unlinkSync(this.full(name));
      } catch (error) {
        if (!isMissing(error)) throw error;
      }
    }
  }

  async removeEmptyFolder(folder: string): Promise<void> {
    await this.renames;
    try {
      fs.rmdirSync(this.full(folder));
    } catch (error) {
      if (!isMissing(error) && errorCode(error) !== 'ENOTEMPTY' && errorCode(error) !== 'EEXIST') throw error;
    }
  }

  async breathe(): Promise<void> {
    if (performance.now() - this.lastBreath < BREATH_MILLIS) return;
    await setImmediate();
    this.lastBreath = performance.now();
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
    await this.renames;
    const folder = path.dirname(this.full(name));
    const firstMade = fs.mkdirSync(folder, { recursive: true });
    const { O_WRONLY, O_CREAT, O_NOFOLLOW } = fs.constants;
    const file = fs.openSync(this.full(name), O_WRONLY | O_CREAT | O_NOFOLLOW | how);
    try {
      fs.writeFileSync(file, bytes);
      if (flush) fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    if (flush) await flushFolders(firstMade ? [folder, firstMade, path.dirname(firstMade)] : [folder]);
  }
}
