// The core's preview, which makes and verifies every edit, beside npm's `yaml`. Both start from bytes in memory.
import fs from 'node:fs';
import path from 'node:path';
import { parse, parseDocument } from 'yaml';
import { createBindings } from '../../core/pkg/bindings.js';
import { inRoot } from '../../scripts/run.mjs';
import { grouped, timesAsFast } from '../report.mjs';
import { inTurns, timed } from '../timing.mjs';
import { notesIn } from '../vault/copies.mjs';

const ALL = { all: true };
const HOST = {
  shell: 'terminal',
  device: 'bench',
  pid: 0,
  root: '',
  config_folder: '.obsidian',
  working_folder: null,
};
const PROPERTIES = /^\uFEFF?---\r?\n((?:[^\n]*\n)*?)---\r?(?:\n|$)/;

async function startCore(module, notes) {
  const bindings = createBindings();
  await bindings.default({ module_or_path: module });
  const paths = [...notes.keys()];
  const listing = {
    paths,
    sizes: paths.map((name) => notes.get(name).length),
    modified: paths.map(() => 0),
    folders: [...new Set(paths.map(path.posix.dirname))].filter((folder) => folder !== '.'),
    readOnly: [],
    unreadable: [],
  };
  const port = {
    list: async () => listing,
    read: async (wanted) => wanted.map((name) => notes.get(name) ?? null),
    resolve: async (wanted) => wanted,
    saveEditors: async () => {},
    pause: async () => false,
  };
  return new bindings.Palee(HOST, port, (message) => {
    throw new Error(message);
  });
}

/** What adoption gives an empty note, so that the baseline sets the same. */
async function addedProperties(module) {
  const palee = await startCore(module, new Map([['Note.md', Buffer.alloc(0)]]));
  const lines = await palee.adoptionLines(ALL, 'Note.md');
  return Object.entries(parse(lines.filter((line) => line !== '---').join('\n')));
}

function adoptWithYaml(bytes, added) {
  const text = bytes.toString();
  const [block = '', yaml = ''] = PROPERTIES.exec(text) ?? [];
  try {
    const document = parseDocument(yaml);
    for (const [key, value] of added) if (!document.has(key)) document.set(key, value);
    return `---\n${document.toString()}---\n${text.slice(block.length)}`;
  } catch {
    // Broken properties, which the core leaves alone too.
    return text;
  }
}

export async function* planning({ vault, runs }) {
  const notes = new Map(notesIn(vault).map((name) => [name, fs.readFileSync(path.join(vault, name))]));
  const module = await WebAssembly.compile(fs.readFileSync(inRoot('core/pkg/palee.wasm')));
  const added = await addedProperties(module);
  let planned;
  const contenders = {
    // A new core each time, since one remembers its last preview.
    async palee() {
      const palee = await startCore(module, notes);
      return timed(async () => (planned = (await palee.previewAdoption(ALL)).counts.adopt));
    },
    baseline: () => timed(() => notes.forEach((bytes) => adoptWithYaml(bytes, added))),
  };
  // Lets the engine optimise both.
  await inTurns(1, contenders);
  if (planned === 0) throw new Error('The vault has no note to adopt.');
  const times = await inTurns(runs, contenders);
  yield {
    ...timesAsFast('Planning adoption in memory', times, 'npm `yaml`: parse, set, print', 4, 10),
    remark: `${grouped(planned)} edits were made and verified.`,
  };
}
