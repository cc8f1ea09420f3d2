// Files, folders and their paths.
export function normalizePath(path) {
  const trimmed = path.replace(/[\\/]+/g, '/').replace(/^\/|\/$/g, '');
  return trimmed.replace(/[\u00A0\u202F]/g, ' ').normalize('NFC') || '/';
}

export const parentPath = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '/';

export class TAbstractFile {
  parent = null;

  constructor(vault, path) {
    this.vault = vault;
    this.setPath(path);
  }

  setPath(path) {
    this.path = path;
    this.name = path.split('/').pop();
  }
}

export class TFile extends TAbstractFile {
  setPath(path) {
    super.setPath(path);
    const dot = this.name.lastIndexOf('.');
    this.basename = dot > 0 ? this.name.slice(0, dot) : this.name;
    this.extension = dot > 0 ? this.name.slice(dot + 1).toLowerCase() : '';
  }
}

export class TFolder extends TAbstractFile {
  children = [];

  isRoot() {
    return this.path === '/';
  }
}
