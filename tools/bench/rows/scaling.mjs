// Ten times the work, run once, between runs of the plain size.
import path from 'node:path';
import { atMostMegabytes, atMostTimes, grouped, megabytes } from '../report.mjs';
import { onFreshCopy } from '../terminal/fresh-copy.mjs';
import { adoptAll, palee } from '../terminal/processes.mjs';
import { median } from '../timing.mjs';
import { generateRoadmap } from '../vault/generate.mjs';

const TIMES = 10;
const REACH = 12;
/** The most that one roadmap may hold. */
const MOST_TOPICS = 100_000;

/** `job` gets the multiple of the plain size. */
function scale(runs, job) {
  const plain = (count) => Array.from({ length: count }, () => job(1).time);
  const [before, large, after] = [plain(Math.ceil(runs / 2)), job(TIMES), plain(Math.floor(runs / 2))];
  return { palee: large.time, baseline: median([...before, ...after]), peak: large.peak };
}

export function* moreNotes(setup) {
  const result = scale(setup.runs, (copies) => onFreshCopy(setup, adoptAll, copies));
  const many = `${grouped(setup.notes * TIMES)} notes, once`;
  yield atMostTimes(`Adopting ${many}`, result, `${grouped(setup.notes)} notes`, REACH);
  yield atMostMegabytes(`Peak memory of adopting ${many}`, result.peak, 600);
}

export function* moreTopics(setup) {
  const topics = Math.min(setup.notes, MOST_TOPICS / TIMES);
  const roadmap = (times) => path.join(setup.scratch, `roadmap-${times}.yaml`);
  for (const times of [1, TIMES]) generateRoadmap(roadmap(times), topics * times);
  const result = scale(setup.runs, (times) => {
    const created = new RegExp(`\\b${grouped(topics * times)} created`);
    return onFreshCopy(
      setup,
      (vault) => palee(vault, ['roadmap', '--from', roadmap(times), '-y'], created),
      0,
    );
  });
  const work = `Importing a roadmap of ${grouped(topics * TIMES)} topics, once`;
  yield {
    ...atMostTimes(work, result, `${grouped(topics)} topics`, REACH),
    remark: `its peak memory is ${megabytes(result.peak)}.`,
  };
}
