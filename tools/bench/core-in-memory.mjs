// The built core over notes that are held in memory, for the rows that leave out the disk.
import fs from 'node:fs';
import path from 'node:path';
import { createBindings } from '../../core/pkg/bindings.js';
import { inRoot } from '../scripts/run.mjs';
import { notesIn } from './vault/copies.mjs';

const HOST = {
  shell: 'plugin',
  device: 'bench',
  pid: 0,
  root: '',
  config_folder: 'config',
  working_folder: null,
};
const module = new WebAssembly.Module(fs.readFileSync(inRoot('core/pkg/palee.wasm')));

/** Each note's bytes by its path. */
export const readNotes = (vault) =>
  new Map(notesIn(vault).map((name) => [name, fs.readFileSync(path.join(vault, name))]));

function listingOf(notes) {
  const paths = [...notes.keys()];
  const folders = new Set(paths.map(path.posix.dirname));
  for (const folder of folders) folders.add(path.posix.dirname(folder));
  folders.delete('.');
  return {
    paths,
    sizes: paths.map((name) => notes.get(name).length),
    modified: paths.map(() => 0),
    folders: [...folders],
    readOnly: [],
    unreadable: [],
  };
}

/** The port only reads, unless `more` gives it further calls. */
export async function startCore(notes, more = {}) {
  const bindings = createBindings();
  const { memory } = await bindings.default({ module_or_path: module });
  const listing = listingOf(notes);
  const port = {
    list: async () => listing,
    read: async (wanted) => wanted.map((name) => notes.get(name) ?? null),
    resolve: async (wanted) => wanted,
    saveEditors: async () => {},
    pause: async () => false,
    ...more,
  };
  const palee = new bindings.Palee(HOST, port, (message) => {
    throw new Error(message);
  });
  return { palee, memory, bindings };
}
