// The terminal's commands, each beside the least that Node must do for the same job.
import fs from 'node:fs';
import path from 'node:path';
import { atMostMegabytes, atMostTimes, megabytes, millis } from '../report.mjs';
import { onFreshCopy } from '../terminal/fresh-copy.mjs';
import { adoptAll, baseline, palee, quietDisk } from '../terminal/processes.mjs';
import { inTurns } from '../timing.mjs';
import { copyVault, remove } from '../vault/copies.mjs';

const READING = 'read every note';

export async function* adopt(setup) {
  const peaks = [];
  const times = await inTurns(setup.runs, {
    palee() {
      const { time, peak } = onFreshCopy(setup, adoptAll);
      peaks.push(peak);
      return time;
    },
    baseline: () => onFreshCopy(setup, (vault) => baseline('rewrite', vault).time),
  });
  yield atMostTimes('`palee adopt --all -y`', times, 'read, write, flush', 1.5);
  yield atMostMegabytes('Peak memory of adoption', Math.max(...peaks), 250);
}

export async function* dryRun({ vault, runs }) {
  const times = await inTurns(runs, {
    palee: () => palee(vault, ['adopt', '--all', '--dry-run'], /^[1-9].* will be adopted/m).time,
    baseline: () => baseline('read', vault).time,
  });
  yield atMostTimes('`palee adopt --all --dry-run`', times, READING, 3);
}

/** Every note is a topic, which is the most work. */
export async function* plan({ vault: original, scratch, runs }) {
  const vault = copyVault(original, path.join(scratch, 'topics'));
  const cache = path.join(vault, '.palee', 'cache');
  const planToday = () => palee(vault, ['plan'], /^(Due|Ready to learn)$/m).time;
  adoptAll(vault);
  quietDisk();

  const cold = await inTurns(runs, {
    palee() {
      remove(cache);
      return planToday();
    },
    baseline: () => baseline('read', vault).time,
  });
  yield atMostTimes('`palee plan` with no cache', cold, READING, 2.5);

  if (!fs.existsSync(cache)) throw new Error(`"palee plan" left no index in ${cache}.`);
  const warm = await inTurns(runs, { palee: planToday, baseline: () => baseline('stat', vault).time });
  yield atMostTimes('`palee plan` with a warm index', warm, 'list and stat every note', 2);
}

/** The query is the name of a note, so that it has matches to rank and to print. */
export async function* warmFind({ vault: original, scratch, runs }) {
  const vault = copyVault(original, path.join(scratch, 'searched'));
  const note = fs.readdirSync(vault, { recursive: true }).find((name) => /^[^.]*\w{4}\.md$/.test(name));
  const find = () => palee(vault, ['find', path.basename(note, '.md')], /^ +1\. /m).time;
  const planToday = () => palee(vault, ['plan'], /^(Due|Ready to learn)$/m).time;
  adoptAll(vault);
  planToday();
  const cold = find();
  quietDisk();

  const cache = path.join(vault, '.palee', 'cache');
  const kept = fs.readdirSync(cache).find((name) => name.endsWith('.search'));
  if (!kept) throw new Error(`"palee find" left no search index in ${cache}.`);
  const times = await inTurns(runs, { palee: find, baseline: planToday });
  yield {
    ...atMostTimes('`palee find` with a warm search index', times, 'a warm `palee plan`', 2),
    remark: `the first takes ${millis(cold)}, and keeps ${megabytes(fs.statSync(path.join(cache, kept)).size)}.`,
  };
}
