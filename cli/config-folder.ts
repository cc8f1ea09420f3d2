// Obsidian's config folder, which a user can give another name on each device.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from './usage-error';

const DEFAULT = '.obsidian';
/** Obsidian keeps the name outside the vault, so a folder of another name is known by these files. */
const MARKS = ['app.json', 'core-plugins.json'];

export function isFolder(folder: string): boolean {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

function hiddenNames(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => name.startsWith('.'));
  } catch {
    return [];
  }
}

/** The names of those in `folder`, the default one first. */
export function configFolders(folder: string): string[] {
  const hasMarks = (name: string) => MARKS.every((mark) => fs.existsSync(path.join(folder, name, mark)));
  const others = hiddenNames(folder).filter((name) => name !== DEFAULT && hasMarks(name));
  return [...(isFolder(path.join(folder, DEFAULT)) ? [DEFAULT] : []), ...others.sort()];
}

/** The given one, else the first that has the plugin, else the first. */
export function findConfigFolder(root: string, given: string | undefined): string {
  if (given === undefined) {
    const found = configFolders(root);
    return found.find((name) => isFolder(path.join(root, name, 'plugins/palee'))) ?? found[0] ?? DEFAULT;
  }
  const folder = path.resolve(root, given);
  if (path.dirname(folder) === root && isFolder(folder)) return path.basename(folder);
  throw new UsageError(
    `There is no folder "${given}" at the top of the vault.`,
    'Give the name that Obsidian shows as "Override config folder" in its settings.',
  );
}
