// A query of Find beside one of MiniSearch.
import { benchFind } from '../find.mjs';
import { megabytes, millis, timesAsFast } from '../report.mjs';

export async function* find({ vault }) {
  const { palee, minisearch, minisearchExact, p95, indexing, wasmBytes, queries } = await benchFind(vault);
  const pair = (times) => `${millis(times.palee)} against ${millis(times.minisearch)}`;
  yield {
    ...timesAsFast(
      `A query of Find, the median of ${queries}`,
      { palee, baseline: minisearch },
      'MiniSearch',
      1,
    ),
    remark:
      `the 95th percentile is ${pair(p95)}, and indexing takes ${pair(indexing)} and ${megabytes(wasmBytes)} of wasm memory. ` +
      `With no typos or unfinished words allowed, MiniSearch takes ${millis(minisearchExact)}.`,
  };
}
