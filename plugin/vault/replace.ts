// Writes one note, but only if it is still what the core expects.
import type { App } from 'obsidian';
import type { Replacement } from '../../bridge/core';
import { hasUnsavedText } from './editors';
import { bufferOf, makeParents, textOf, unlessMissing } from './files';

/** False if the note is not as expected, and nothing was written. */
export async function replaceNote(app: App, { path, expected, text }: Replacement): Promise<boolean> {
  const { adapter } = app.vault;
  if (!expected) return !text || create(app, path, text);
  const before = textOf(expected);
  const after = text ? textOf(text) : before;
  // An editor reloads late, so in a rollback it may still show the text that is being put back.
  const isBeingEdited = () => hasUnsavedText(app, path, [before, after]);
  if (text && (await swapText(app, path, (found) => (found === before && !isBeingEdited() ? after : null))))
    return true;

  // `process` may hide a byte order mark, and cannot remove a note. There the bytes decide.
  const found = await unlessMissing(adapter, path, adapter.readBinary(path));
  if (!found || !areEqual(new Uint8Array(found), expected) || isBeingEdited()) return false;
  await (text ? adapter.writeBinary(path, bufferOf(text)) : trash(app, path));
  return true;
}

async function create({ vault }: App, path: string, text: Uint8Array): Promise<boolean> {
  if (await vault.adapter.exists(path)) return false;
  await makeParents(vault.adapter, path);
  await vault.createBinary(path, bufferOf(text));
  return true;
}

function trash({ vault, fileManager }: App, path: string): Promise<void> {
  const file = vault.getFileByPath(path);
  return file ? fileManager.trashFile(file) : vault.adapter.remove(path);
}

/** Compares inside Obsidian's own turn for the file. False if `decide` gave null, or the note is gone. */
async function swapText(
  { vault }: App,
  path: string,
  decide: (found: string) => string | null,
): Promise<boolean> {
  const refusal = new Error('The note is not as expected.');
  let isSwapped = false;
  const swap = (found: string) => {
    const text = decide(found);
    // Returning the same text could still cause a write.
    if (text === null) throw refusal;
    isSwapped = true;
    return text;
  };
  const file = vault.getFileByPath(path);
  try {
    await (file ? vault.process(file, swap) : vault.adapter.process(path, swap));
  } catch (error) {
    if (error !== refusal && (isSwapped || (await vault.adapter.exists(path)))) throw error;
  }
  return isSwapped;
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}
