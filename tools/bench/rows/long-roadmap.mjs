// Previewing the longest roadmap there can be, in Chromium: whether the page paints, and how soon it stops.
import fs from 'node:fs';
import path from 'node:path';
import { longestTask } from '../browser/longest-task.mjs';
import { record } from '../browser/recording.mjs';
import { atRest, inStandIn } from '../browser/stand-in.mjs';
import { atMostMillis, grouped, millis } from '../report.mjs';
import { generateRoadmap } from '../vault/generate.mjs';

const TOPICS = 100_000;
const FILE = 'long.yaml';
const CANCEL_AFTER_MILLIS = 200;

const preview = (app) =>
  app.evaluate(
    async ({ plugin }, path) =>
      (await plugin.core.run((palee) => palee.previewPlan({ path }, new Uint8Array()))).preview.total,
    FILE,
  );

/** From when Cancel was due until the call has ended. */
const timeToStop = (app) =>
  app.evaluate(
    async ({ plugin }, [path, delay]) => {
      const due = performance.now() + delay;
      const work = plugin.core.run((palee) => palee.previewPlan({ path }, new Uint8Array()), {
        signal: AbortSignal.timeout(delay),
      });
      const outcome = await work.then(
        () => 'finished',
        (error) => error.failure.problem.kind,
      );
      if (outcome !== 'cancelled') throw new Error(`It was not cancelled: ${outcome}.`);
      return performance.now() - due;
    },
    [FILE, CANCEL_AFTER_MILLIS],
  );

async function* measure(app) {
  await app.evaluate(({ loader }) => loader.enable());
  await atRest(app);
  const work = `a roadmap of ${grouped(TOPICS)} topics, once`;
  yield atMostMillis(`Cancelling the reading of ${work}`, await timeToStop(app), 100);
  let [total, whole] = [0, 0];
  const recording = await record(app.page, async () => {
    const start = performance.now();
    total = await preview(app);
    whole = performance.now() - start;
  });
  if (total !== TOPICS) throw new Error(`The preview has ${total} topics.`);
  yield {
    ...atMostMillis(`Longest task: previewing ${work}`, longestTask(recording).time, 100),
    remark: `the whole preview takes ${millis(whole)}.`,
  };
}

export function longRoadmap({ scratch }) {
  const vault = path.join(scratch, 'long-roadmap');
  fs.mkdirSync(vault, { recursive: true });
  generateRoadmap(path.join(vault, FILE), TOPICS);
  return inStandIn(vault, measure);
}
