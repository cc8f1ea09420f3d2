// The plugin's load, from when Chromium gets its script until its last command is registered.
import { inStandIn } from '../browser/stand-in.mjs';
import { atMostMillis, missedIf } from '../report.mjs';
import { median } from '../timing.mjs';

/** Runs in the page. */
async function loadOnce({ app, loader }) {
  const { adapter } = app.vault;
  const undo = [];
  const before = (owner, method, notice) => {
    const original = owner[method];
    owner[method] = (...args) => (notice(), original.apply(owner, args));
    undo.push(() => (owner[method] = original));
  };
  let start, result;
  let reads = 0;
  before(window, 'eval', () => (start = performance.now()));
  for (const method of ['call', 'process']) before(adapter, method, () => reads++);
  before(app.commands, 'add', () => (result = { time: performance.now() - start, reads }));
  await loader.enable();
  for (const restore of undo) restore();

  // Turned off before it scans. Its start must be over before the next load.
  const { core } = loader.plugin;
  loader.disable();
  await core.run(async () => {}).catch(() => {});
  return result;
}

export const load = ({ vault, runs }) =>
  inStandIn(vault, async function* (app) {
    const loads = [];
    while (loads.length < runs) loads.push(await app.evaluate(loadOnce));
    const reads = Math.max(...loads.map((each) => each.reads));
    const work = 'Plugin load, until its commands are registered';
    const result = atMostMillis(work, median(loads.map(({ time }) => time)), 100);
    yield missedIf(reads > 0, {
      ...result,
      palee: `${result.palee}, ${reads} vault reads`,
      reach: `${result.reach}, with no vault read`,
    });
  });
