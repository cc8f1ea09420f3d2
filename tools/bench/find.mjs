// Times Find's queries beside MiniSearch, on the same notes in the same run.
import MiniSearch from 'minisearch';
import { readNotes, startCore } from './core-in-memory.mjs';
import { timed } from './timing.mjs';

const QUERIES = 120;
const ROUNDS = 3;
/** The same forgiveness as Find: the last word may be unfinished, and any may have a typo. */
const FORGIVING = { prefix: (_, at, words) => at === words.length - 1, fuzzy: 0.2, boost: { path: 3 } };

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

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** Times are in milliseconds. `palee` and `minisearch` are the medians of one query. */
export async function benchFind(folder) {
  const notes = readNotes(folder);
  const queries = queriesFrom(notes);
  if (queries.length === 0) throw new Error(`${folder} has too little text to take queries from.`);

  const { palee, memory } = await startCore(notes);
  const indexing = { palee: await timed(() => palee.prepareFind()) };
  const miniSearch = new MiniSearch({ idField: 'path', fields: ['path', 'text'], searchOptions: FORGIVING });
  const documents = [...notes].map(([path, bytes]) => ({ path, text: String(bytes) }));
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
    wasmBytes: memory.buffer.byteLength,
    queries: queries.length,
  };
}
