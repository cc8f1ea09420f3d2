// Takes turns between contenders, so that a busy moment slows them alike.
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each contender returns its milliseconds. Gives the median of each, under the same name. */
export async function inTurns(runs, contenders) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [] }));
  for (let round = 0; round < runs; round++)
    for (const { run, times } of round % 2 ? entries.toReversed() : entries) times.push(await run());
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
