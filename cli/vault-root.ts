// Which vault a command works on.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Bindings } from '../bridge/core';
import { configFolders, isFolder } from './config-folder';
import { UsageError } from './usage-error';
import { configuredVault } from './user-config';

/** The folder's real path. `~` is understood, since a config file or a quoted argument keeps it. */
export function existingFolder(given: string): string {
  const folder = given.replace(/^~(?=$|[\\/])/, () => os.homedir());
  if (isFolder(folder)) return fs.realpathSync(folder);
  throw new UsageError(
    'no_vault',
    `The vault "${given}" is not a folder.`,
    'Give an existing one with --vault DIR.',
  );
}

function vaultAround(core: Bindings, start: string): string | undefined {
  for (let folder = start; ; folder = path.dirname(folder)) {
    if (isFolder(path.join(folder, '.palee/history')) || configFolders(core, folder).length > 0)
      return folder;
    if (folder === path.dirname(folder)) return undefined;
  }
}

export function findVault(core: Bindings, given: string | undefined): string {
  const vault = given ?? vaultAround(core, process.cwd()) ?? configuredVault();
  if (vault !== undefined) return existingFolder(vault);
  throw new UsageError(
    'no_vault',
    'No vault was found.',
    'Run palee inside one, give --vault DIR, or run "palee config set-vault DIR".',
  );
}

/** An absolute path as one from the vault's root, which starts with `..` if it lies outside. */
export function fromRoot(root: string, absolute: string): string {
  const real = fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute;
  return path.relative(root, real).split(path.sep).join('/');
}

export function isInside(relative: string): boolean {
  return relative.split('/')[0] !== '..' && !path.isAbsolute(relative);
}
