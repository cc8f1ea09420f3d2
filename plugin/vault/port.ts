// The core's port over Obsidian's Vault API. PALEE's own files are hidden, so they go through the adapter.
import { Platform, TFile, TFolder, type App, type DataAdapter } from 'obsidian';
import { Patience, READING_MILLIS, WRITING_MILLIS } from '../../bridge/busy';
import type { Fault, FolderEntry, Listing, Replacement, ShellPort, Stopped } from '../../bridge/core';
import { emptyListing } from '../../bridge/listing';
import { nextTask } from '../core/next-task';
import { messageOf } from '../core/failure';
import type { Desktop } from './desktop';
import { saveEditors } from './editors';
import { bufferOf, listOf, makeParents, statOf, textOf, unlessMissing } from './files';
import { replaceNote } from './replace';

/** How long the core may work before the page gets a turn. */
const WORK_MILLIS = 8;
const READS_AT_ONCE = 32;
const FILES_PER_PAUSE = 2_000;

const failed = (error: unknown): Fault => ({ fault: 'failed', message: messageOf(error) });
const patience = (millis: number) => new Patience(millis, Platform.isWin, sleep);

export class VaultPort implements ShellPort {
  private readonly adapter: DataAdapter;
  private lastYield = 0;

  constructor(
    private readonly app: App,
    private readonly desktop?: Desktop,
  ) {
    this.adapter = app.vault.adapter;
  }

  async list(extensions: string[], skip: string[]): Promise<Listing> {
    const listing = emptyListing();
    const folders = [this.app.vault.getRoot()];
    let seen = 0;
    for (const { children } of folders) {
      // A copy, since the folder may change during a pause.
      for (const child of [...children]) {
        if (++seen % FILES_PER_PAUSE === 0) await this.yieldIfDue();
        if (child.name.startsWith('.') || skip.includes(child.name)) continue;
        if (child instanceof TFolder) {
          folders.push(child);
          listing.folders.push(child.path);
        } else if (child instanceof TFile && extensions.includes(child.extension.toLowerCase())) {
          listing.paths.push(child.path);
          listing.modified.push(child.stat.mtime);
          listing.sizes.push(child.stat.size);
        }
      }
    }
    // Passing the listing to the core takes as long as making it, so the page paints in between.
    await this.yieldIfDue();
    return listing;
  }

  async read(paths: string[], limit: number): Promise<(Uint8Array | Fault | null)[]> {
    const results: (Uint8Array | Fault | null)[] = [];
    const patient = patience(READING_MILLIS);
    const read = (path: string) => patient.retry(() => this.readOne(path, limit)).catch(failed);
    for (let at = 0; at < paths.length; at += READS_AT_ONCE) {
      const some = paths.slice(at, at + READS_AT_ONCE);
      results.push(...(await Promise.all(some.map(read))));
    }
    // The core copies what was read, which for a large cache takes a task of its own.
    await this.yieldIfDue();
    return results;
  }

  private async readOne(path: string, limit: number): Promise<Uint8Array | Fault | null> {
    const stat = this.app.vault.getFileByPath(path)?.stat ?? (await statOf(this.adapter, path));
    if (!stat) return null;
    if (stat.size > limit) return { fault: 'too_large' };
    const bytes = await unlessMissing(this.adapter, path, this.adapter.readBinary(path));
    // The size that Obsidian knows may be out of date.
    if (bytes && bytes.byteLength > limit) return { fault: 'too_large' };
    return bytes && new Uint8Array(bytes);
  }

  async replace(replacements: Replacement[]): Promise<Stopped | null> {
    const patient = patience(WRITING_MILLIS);
    for (const [done, replacement] of replacements.entries()) {
      try {
        if (!(await patient.retryReplacing(() => replaceNote(this.app, replacement))))
          return { done, fault: { fault: 'changed' } };
      } catch (error) {
        return { done, fault: failed(error) };
      }
    }
    return null;
  }

  /** A phone cannot see links, so there each path stands for itself. */
  async resolve(paths: string[]): Promise<(string | null)[]> {
    return this.desktop ? this.desktop.resolve(paths) : paths;
  }

  saveEditors(): Promise<void> {
    return saveEditors(this.app);
  }

  async entries(folder: string): Promise<FolderEntry[]> {
    const listed = await listOf(this.adapter, folder);
    const entryAt = async (path: string): Promise<FolderEntry[]> => {
      const stat = await statOf(this.adapter, path);
      const name = path.slice(path.lastIndexOf('/') + 1);
      return stat ? [{ name, is_folder: stat.type === 'folder', size: stat.size, modified: stat.mtime }] : [];
    };
    return listed ? (await Promise.all([...listed.files, ...listed.folders].map(entryAt))).flat() : [];
  }

  /** Obsidian has no way to flush. */
  async write(path: string, bytes: Uint8Array): Promise<void> {
    await makeParents(this.adapter, path);
    await patience(WRITING_MILLIS).retry(() => this.adapter.writeBinary(path, bufferOf(bytes)));
  }

  async append(path: string, bytes: Uint8Array): Promise<void> {
    await makeParents(this.adapter, path);
    const sizeNow = async () => (await statOf(this.adapter, path))?.size ?? 0;
    const size = await sizeNow();
    let tries = 0;
    // An attempt that has added a part must not be repeated.
    await patience(WRITING_MILLIS).retryReplacing(async () => {
      if (tries++ > 0 && (await sizeNow()) !== size) return false;
      await this.adapter.append(path, textOf(bytes));
      return true;
    });
  }

  async remove(paths: string[]): Promise<void> {
    const patient = patience(WRITING_MILLIS);
    for (const path of paths)
      await patient.retry(() => unlessMissing(this.adapter, path, this.adapter.remove(path)));
  }

  async removeEmptyFolder(folder: string): Promise<void> {
    const listed = await listOf(this.adapter, folder);
    if (!listed || listed.files.length + listed.folders.length > 0) return;
    try {
      await this.adapter.rmdir(folder, false);
    } catch (error) {
      // The adapter may only remove folders recursively, which would take along a file that has just arrived.
      if (this.desktop) await this.desktop.removeEmptyFolder(folder);
      // A phone has no other call, so a folder that the user would see goes to the vault's trash.
      else if (this.app.vault.getFolderByPath(folder)) await this.adapter.trashLocal(folder);
      else throw error;
    }
  }

  /** A message, because a timer is slowed down in a hidden window and a promise does not let the page paint. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.lastYield < WORK_MILLIS) return;
    await nextTask();
    this.lastYield = performance.now();
  }

  sleep(millis: number): Promise<void> {
    return sleep(millis);
  }

  isRunning(pid: number, ageMillis: number): boolean {
    return this.desktop?.isRunning(pid, ageMillis) ?? false;
  }
}
