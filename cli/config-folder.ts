// Looks for Obsidian's config folders on the disk. The core knows them by their files.
import fs from 'node:fs';
import path from 'node:path';
import type { Bindings } from '../bridge/core';
import { UsageError } from './usage-error';

export function isFolder(folder: string): boolean {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** The names of those in `folder`, the one to use first. */
export function configFolders(core: Bindings, folder: string): string[] {
  return core.configFolders(namesIn(folder), (below) => fs.existsSync(`${folder}/${below}`));
}

export function findConfigFolder(core: Bindings, root: string, given: string | undefined): string {
  if (given === undefined) return configFolders(core, root)[0] ?? core.defaultConfigFolder();
  const folder = path.resolve(root, given);
  if (path.dirname(folder) === root && isFolder(folder)) return path.basename(folder);
  throw new UsageError(
    'not_found',
    `There is no folder "${given}" at the top of the vault.`,
    'Give the name that Obsidian shows as "Override config folder" in its settings.',
  );
}
