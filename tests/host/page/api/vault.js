// The vault: the visible files as objects, and events that fire before the write behind them resolves.
import { isMobile, setup, switches } from '../setup.js';
import { disk, wire } from '../wire.js';
import { CapacitorAdapter, FileSystemAdapter, withoutBom } from './adapter.js';
import { Events } from './events.js';
import { normalizePath, parentPath, TFile, TFolder } from './files.js';

export class Vault extends Events {
  adapter = isMobile ? new CapacitorAdapter() : new FileSystemAdapter();
  configDir = '.obsidian';
  #files = new Map([['/', new TFolder(this, '/')]]);
  #cachedTexts = new WeakMap();

  static recurseChildren(root, visit) {
    const pending = [root];
    while (pending.length > 0) {
      const file = pending.pop();
      visit(file);
      for (const child of file.children ?? []) pending.push(child);
    }
  }

  /** Fires `create` for every existing file. */
  async load() {
    wire.onChanges = (changes, call) => this.#apply(changes, call);
    this.#apply(await disk('load', '', { own: true }));
  }

  #apply(changes, call) {
    const moved = call?.method === 'rename' && changes.some(({ stat }) => stat) && this.#files.get(call.path);
    if (moved) return this.#move(moved, call.to);
    for (const { path, stat } of changes) {
      const known = this.#files.get(path);
      const file = known ?? new (stat?.type === 'folder' ? TFolder : TFile)(this, path);
      if (stat?.type === 'file') file.stat = { ctime: stat.ctime, mtime: stat.mtime, size: stat.size };
      this.#cachedTexts.delete(file);
      if (!stat) this.#detach(file);
      else if (!known) this.#attach(file);
      this.trigger(stat ? (known ? 'modify' : 'create') : 'delete', file);
    }
    // The app's own write always fires, also within the same millisecond as the last one.
    const rewritten =
      changes.length === 0 && call?.method === 'write' && !call.mtime && this.#files.get(call.path);
    if (rewritten) {
      this.#cachedTexts.delete(rewritten);
      this.trigger('modify', rewritten);
    }
  }

  #attach(file) {
    this.#files.set(file.path, file);
    file.parent = this.#files.get(parentPath(file.path));
    file.parent.children.push(file);
  }

  #detach(file) {
    this.#files.delete(file.path);
    file.parent?.children.remove(file);
    file.parent = null;
  }

  #move(top, to) {
    const from = top.path;
    const moving = [];
    Vault.recurseChildren(top, (file) => moving.push([file, file.path]));
    for (const [file, oldPath] of moving) {
      this.#detach(file);
      file.setPath(to + oldPath.slice(from.length));
      this.#attach(file);
    }
    for (const [file, oldPath] of moving) this.trigger('rename', file, oldPath);
  }

  getName() {
    return setup.name;
  }
  getRoot() {
    return this.#files.get('/');
  }
  getAbstractFileByPath(path) {
    return this.#files.get(path) ?? null;
  }
  getFileByPath(path) {
    return this.#files.get(path) instanceof TFile ? this.#files.get(path) : null;
  }
  getFolderByPath(path) {
    return this.#files.get(path) instanceof TFolder ? this.#files.get(path) : null;
  }
  getAllLoadedFiles() {
    return [...this.#files.values()];
  }
  getFiles() {
    return this.getAllLoadedFiles().filter((file) => file instanceof TFile);
  }
  getMarkdownFiles() {
    return this.getFiles().filter((file) => file.extension === 'md');
  }
  getAllFolders(includeRoot = false) {
    return this.getAllLoadedFiles().filter(
      (file) => file instanceof TFolder && (includeRoot || !file.isRoot()),
    );
  }

  async read(file) {
    return withoutBom(await this.adapter.read(file.path));
  }
  readBinary(file) {
    return this.adapter.readBinary(file.path);
  }

  async cachedRead(file) {
    const text = this.#cachedTexts.get(file) ?? (await this.adapter.read(file.path));
    this.#cachedTexts.set(file, text);
    return switches.cachedReadDropsBom ? withoutBom(text) : text;
  }

  /** In a hidden folder the file is made, but there is no object to return. */
  async #make(wanted, kind, make) {
    const path = normalizePath(wanted);
    if (path.includes(':'))
      throw new Error('File name cannot contain any of the following characters: \\ / :');
    if (await disk('exists', path, { own: true })) throw new Error(`${kind} already exists.`);
    await make(path);
    return this.getAbstractFileByPath(path);
  }

  create(path, text, options) {
    return this.#make(path, 'File', (at) => this.adapter.write(at, text, options));
  }
  createBinary(path, data, options) {
    return this.#make(path, 'File', (at) => this.adapter.writeBinary(at, data, options));
  }
  createFolder(path) {
    return this.#make(path, 'Folder', (at) => this.adapter.mkdir(at));
  }
  modify(file, text, options) {
    return this.adapter.write(file.path, text, options);
  }
  modifyBinary(file, data, options) {
    return this.adapter.writeBinary(file.path, data, options);
  }
  append(file, text) {
    return this.adapter.append(file.path, text);
  }
  process(file, change, options) {
    return this.adapter.process(file.path, change, options);
  }
  rename(file, path) {
    return this.adapter.rename(file.path, normalizePath(path));
  }
  trash(file) {
    return this.adapter.trashLocal(file.path);
  }
  delete(file, force = false) {
    return file instanceof TFolder ? this.adapter.rmdir(file.path, force) : this.adapter.remove(file.path);
  }
}
