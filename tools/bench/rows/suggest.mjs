// Suggesting prerequisites for a vault in which every note is a topic, beside planning the day. Neither has a cache.
import path from 'node:path';
import { atMostTimes } from '../report.mjs';
import { adoptAll, palee, quietDisk } from '../terminal/processes.mjs';
import { inTurns } from '../timing.mjs';
import { copyVault, remove } from '../vault/copies.mjs';

export async function* suggest({ vault: original, scratch, runs }) {
  const vault = copyVault(original, path.join(scratch, 'suggest'));
  adoptAll(vault);
  quietDisk();
  const cold = (command, expected) => {
    remove(path.join(vault, '.palee', 'cache'));
    return palee(vault, [command], expected).time;
  };
  const times = await inTurns(runs, {
    palee: () => cold('suggest', /^[1-9][\d,]* likely prerequisite/m),
    baseline: () => cold('plan', /^(Due|Ready to learn)$/m),
  });
  yield atMostTimes('`palee suggest` with no cache', times, '`palee plan` with no cache', 5);
}
