// Gives work that changes a vault one of its own.
import fs from 'node:fs';
import path from 'node:path';
import { copyVault, remove } from '../vault/copies.mjs';
import { quietDisk } from './processes.mjs';

/** `work` gets a folder that holds the vault `copies` times, and which is removed afterwards. */
export function onFreshCopy({ vault, scratch }, work, copies = 1) {
  const folder = fs.mkdtempSync(path.join(scratch, 'copy-'));
  try {
    for (let copy = 1; copy <= copies; copy++) copyVault(vault, path.join(folder, `Copy ${copy}`));
    quietDisk();
    return work(folder);
  } finally {
    remove(folder);
  }
}
