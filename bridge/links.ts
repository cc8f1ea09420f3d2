// Follows symbolic links, for the port's `resolve`. Node's modules are passed in, since a phone has none.
import { errorCode } from './processes';

export interface Disk {
  realpath(path: string): string | Promise<string>;
  /** False for a path that does not exist. */
  isLink(path: string): boolean | Promise<boolean>;
  join(...parts: string[]): string;
  relative(from: string, to: string): string;
  isAbsolute(path: string): boolean;
}

/** Where each path is, or would be, from the vault's root. Null is outside it, and so is a link to nothing. */
export async function followLinks(disk: Disk, root: string, paths: string[]): Promise<(string | null)[]> {
  const realRoot = await disk.realpath(root);
  const folders = new Map<string, string | null>();

  const step = async (parent: string, name: string): Promise<string | null> => {
    const path = parent ? `${parent}/${name}` : name;
    try {
      if (!(await disk.isLink(disk.join(realRoot, path)))) return path;
    } catch {
      // What cannot even be looked at cannot be written either, and that write will say why.
      return path;
    }
    try {
      const relative = disk.relative(realRoot, await disk.realpath(disk.join(realRoot, path)));
      const parts = relative.split(/[\\/]/);
      return parts[0] === '..' || disk.isAbsolute(relative) ? null : parts.join('/');
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ELOOP') return null;
      throw error;
    }
  };

  const results: (string | null)[] = [];
  for (const path of paths) {
    const names = path.split('/');
    let real: string | null = '';
    for (const [depth, name] of names.entries()) {
      if (real === null || name === '') break;
      const key: string = `${real}/${name}`;
      const known = folders.get(key);
      real = known === undefined ? await step(real, name) : known;
      if (depth < names.length - 1) folders.set(key, real);
    }
    results.push(real);
  }
  return results;
}
