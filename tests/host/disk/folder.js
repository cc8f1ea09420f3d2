// The disk calls that the stand-in may make, confined to one folder.
import fs from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

export function isInside(folder, path) {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function diskError(code, message) {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}

export function statOf(path) {
  try {
    const stat = fs.statSync(path);
    const type = stat.isDirectory() ? 'folder' : 'file';
    return { type, ctime: Math.round(stat.birthtimeMs), mtime: Math.round(stat.mtimeMs), size: stat.size };
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(error.code)) return null;
    throw error;
  }
}

export class Folder {
  /** Folders outside that a test has linked into the vault on purpose. No other link is followed out. */
  linked = [];

  constructor(root, switches) {
    this.root = fs.realpathSync(root);
    this.switches = switches;
  }

  /** The path as the disk spells it. */
  spelled(path) {
    const parts = path.split('/').filter(Boolean);
    if (!isInside(this.root, join(this.root, ...parts)))
      throw diskError('EACCES', `${path} leaves the vault`);
    if (!this.switches.caseInsensitive) return parts.join('/');
    const found = [];
    for (const part of parts) {
      const parent = join(this.root, ...found);
      const names = statOf(parent)?.type === 'folder' ? fs.readdirSync(parent) : [];
      found.push(names.find((name) => name.toLowerCase() === part.toLowerCase()) ?? part);
    }
    return found.join('/');
  }

  locate(path) {
    const full = join(this.root, this.spelled(path));
    let existing = full;
    while (!fs.lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
    const real = fs.realpathSync.native(existing);
    if ([this.root, ...this.linked].some((folder) => isInside(folder, real))) return full;
    throw diskError('EACCES', `${path} leaves the vault`);
  }

  read(path) {
    return fs.readFileSync(this.locate(path));
  }

  /** In place, as Obsidian writes: no temporary file, and no parent is made. */
  write(path, { bytes, mtime }) {
    const full = this.locate(path);
    fs.writeFileSync(full, bytes);
    if (mtime) fs.utimesSync(full, new Date(mtime), new Date(mtime));
  }

  append(path, { bytes }) {
    fs.appendFileSync(this.locate(path), bytes);
  }

  stat(path) {
    const stat = statOf(this.locate(path));
    if (!stat && this.switches.statThrows)
      throw diskError('ENOENT', `no such file or directory, stat '${path}'`);
    return stat;
  }

  exists(path, { sensitive } = {}) {
    return statOf(this.locate(path)) !== null && (!sensitive || this.spelled(path) === path);
  }

  list(path) {
    const full = this.locate(path);
    const listed = { files: [], folders: [] };
    for (const name of fs.readdirSync(full)) {
      const kind = statOf(join(full, name))?.type === 'folder' ? 'folders' : 'files';
      listed[kind].push(path === '/' || path === '' ? name : `${path}/${name}`);
    }
    return listed;
  }

  mkdir(path) {
    const full = this.locate(path);
    if (statOf(full)?.type !== 'folder') fs.mkdirSync(full, { recursive: this.switches.mkdirRecursive });
    else if (!this.switches.mkdirRepeatable)
      throw diskError('EEXIST', `file already exists, mkdir '${path}'`);
  }

  remove(path) {
    fs.unlinkSync(this.locate(path));
  }

  rmdir(path, { recursive, byNode }) {
    if (!recursive && !byNode && this.switches.rmdirNeedsRecursive)
      throw diskError('EISDIR', `is a directory, rm '${path}'`);
    if (recursive) fs.rmSync(this.locate(path), { recursive });
    else fs.rmdirSync(this.locate(path));
  }

  rename(path, { to }) {
    const [from, target] = [this.locate(path), this.locate(to)];
    if (from !== target && statOf(target)) throw new Error('Destination file already exists!');
    fs.renameSync(from, join(dirname(target), to.split('/').pop()));
  }

  lstat(path) {
    return { isLink: fs.lstatSync(join(this.root, this.spelled(path))).isSymbolicLink() };
  }

  realpath(path) {
    return fs.realpathSync(join(this.root, this.spelled(path)));
  }
}
