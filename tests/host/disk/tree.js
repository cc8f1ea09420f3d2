// The files that Obsidian knows of, and how they differ from the disk after a write or an outside change.
import fs from 'node:fs';
import { join } from 'node:path';
import { isInside, statOf } from './folder.js';

const isHidden = (path) => path.split('/').some((name) => name.startsWith('.'));
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export class Tree {
  #known = new Map();
  #watchers = new Map();
  #touched = new Set();
  #timer;

  /** `onOutsideChanges` gets a list of `{path, stat}`; a null stat means that the path is gone. */
  constructor(folder, onOutsideChanges) {
    this.folder = folder;
    this.onOutsideChanges = onOutsideChanges;
  }

  load() {
    this.close();
    return this.#enter('', []);
  }

  close() {
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
    this.#known.clear();
    this.#touched.clear();
  }

  /** Compares one path with the disk, and returns the changes. */
  refresh(path, changes = []) {
    if (path === '' || isHidden(path)) return changes;
    const parent = parentOf(path);
    if (parent && !this.#known.has(parent)) return this.refresh(parent, changes);
    const [before, stat] = [this.#known.get(path), this.#visibleStat(path)];
    if (before && before.type !== stat?.type) this.#forget(path, changes);
    if (!stat) return changes;
    const isNew = before?.type !== stat.type;
    // A write that keeps both the time and the size raises no event.
    if (isNew || (stat.type === 'file' && (before.mtime !== stat.mtime || before.size !== stat.size))) {
      this.#known.set(path, stat);
      changes.push({ path, stat });
    }
    return isNew && stat.type === 'folder' ? this.#enter(path, changes) : changes;
  }

  /** Only links to folders wholly outside the vault are followed. */
  #visibleStat(path) {
    const full = join(this.folder.root, path);
    const stat = statOf(full);
    if (!stat || !fs.lstatSync(full, { throwIfNoEntry: false })?.isSymbolicLink()) return stat;
    const target = fs.realpathSync(full);
    const followed = this.folder.linked.some((outside) => isInside(outside, target));
    return stat.type === 'folder' && followed ? stat : null;
  }

  #enter(path, changes) {
    const full = join(this.folder.root, path);
    const inside = (name) => (path ? `${path}/${name}` : name);
    try {
      const watcher = fs.watch(full, (_, name) => name && this.#touch(inside(name)));
      this.#watchers.set(
        path,
        watcher.on('error', () => watcher.close()),
      );
      for (const name of fs.readdirSync(full)) this.refresh(inside(name), changes);
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
    return changes;
  }

  #forget(path, changes) {
    const below = this.#watchers.has(path)
      ? [...this.#known.keys()].filter((p) => p.startsWith(`${path}/`))
      : [];
    for (const gone of [...below.reverse(), path]) {
      this.#known.delete(gone);
      this.#watchers.get(gone)?.close();
      this.#watchers.delete(gone);
      changes.push({ path: gone, stat: null });
    }
  }

  #touch(path) {
    if (!this.folder.switches.noticesOutsideChanges) return;
    if (this.#touched.size === 0) this.#timer = setTimeout(() => this.#report(), 30);
    this.#touched.add(path);
  }

  #report() {
    const changes = [...this.#touched].flatMap((path) => this.refresh(path));
    this.#touched.clear();
    if (changes.length > 0) this.onOutsideChanges(changes);
  }
}
