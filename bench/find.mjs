// Times Find's queries beside MiniSearch, on the same notes in the same run.
import fs from 'node:fs';
import path from 'node:path';
import MiniSearch from 'minisearch';
import { createBindings } from '../core/pkg/bindings.js';

const QUERIES = 120;
const ROUNDS = 3;
/** The same forgiveness as Find: the last word may be unfinished, and any may have a typo. */
const FORGIVING = { prefix: (_, at, words) => at === words.length - 1, fuzzy: 0.2, boost: { path: 3 } };

function readVault(root) {
  const vault = { notes: new Map(), folders: [] };
  const pending = [''];
  while (pending.length > 0) {
    const folder = pending.pop();
    for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const name = path.posix.join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) for (const list of [pending, vault.folders]) list.push(name);
      else if (/\.md$/i.test(name)) vault.notes.set(name, fs.readFileSync(path.join(root, name)));
    }
  }
  return vault;
}

/** From notes spread over the vault, in turn: one word, two, three, one unfinished, and one with a typo. */
function queriesFrom(notes) {
  const texts = [...notes.keys()].sort().map((name) => notes.get(name));
  const kinds = [
    ([a]) => a,
    ([a, b]) => `${a} ${b}`,
    ([a, b, c]) => `${a} ${b} ${c}`,
    ([a, b]) => `${a} ${b.slice(0, 3)}`,
    ([a]) => a.slice(0, 2) + a.slice(3),
  ];
  return Array.from({ length: QUERIES }, (_, at) => {
    const words = String(texts[Math.floor((at * texts.length) / QUERIES)] ?? '').match(/\p{L}{5,}/gu) ?? [];
    return words.length >= 6 && kinds[at % kinds.length](words.slice(words.length >> 1));
  }).filter(Boolean);
}

/** A core that reads the notes from memory. `slices` gets the milliseconds between its pauses. */
async function startCore({ notes, folders }, slices) {
  const bindings = createBindings();
  const module = new WebAssembly.Module(fs.readFileSync(new URL('../core/pkg/palee.wasm', import.meta.url)));
  const { memory } = await bindings.default({ module_or_path: module });
  const paths = [...notes.keys()];
  const sizes = paths.map((name) => notes.get(name).length);
  let paused;
  const port = {
    list: async () => ({ paths, sizes, modified: paths.map(() => 0), readOnly: [], folders, unreadable: [] }),
    read: async (wanted) => wanted.map((name) => notes.get(name) ?? null),
    pause: async () => {
      if (paused) slices.push(performance.now() - paused);
      paused = performance.now();
      return false;
    },
  };
  const host = {
    shell: 'plugin',
    device: 'bench',
    pid: 0,
    root: '',
    config_folder: 'config',
    working_folder: null,
  };
  const palee = new bindings.Palee(host, port, (message) => {
    throw new Error(message);
  });
  return { palee, memory };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** Times are in milliseconds. `palee` and `minisearch` are the medians of one query. */
export async function benchFind(folder) {
  const vault = readVault(folder);
  const queries = queriesFrom(vault.notes);
  if (queries.length === 0) throw new Error(`${folder} has too little text to take queries from.`);

  const slices = [];
  const { palee, memory } = await startCore(vault, slices);
  const indexing = { palee: await timed(() => palee.prepareFind()) };
  const longestSlice = quantile(slices, 1);
  const miniSearch = new MiniSearch({ idField: 'path', fields: ['path', 'text'], searchOptions: FORGIVING });
  const documents = [...vault.notes].map(([path, bytes]) => ({ path, text: String(bytes) }));
  indexing.minisearch = await timed(() => miniSearch.addAll(documents));

  const times = { palee: [], minisearch: [], exact: [] };
  for (const query of Array(ROUNDS).fill(queries).flat()) {
    times.palee.push(await timed(() => palee.find(query, '')));
    times.minisearch.push(await timed(() => miniSearch.search(query)));
    times.exact.push(await timed(() => miniSearch.search(query, { prefix: false, fuzzy: false })));
  }
  return {
    palee: quantile(times.palee, 0.5),
    minisearch: quantile(times.minisearch, 0.5),
    /** MiniSearch when it forgives nothing. */
    minisearchExact: quantile(times.exact, 0.5),
    p95: { palee: quantile(times.palee, 0.95), minisearch: quantile(times.minisearch, 0.95) },
    indexing,
    longestSlice,
    wasmBytes: memory.buffer.byteLength,
    notes: vault.notes.size,
    queries: queries.length,
  };
}
