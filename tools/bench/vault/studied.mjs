// A vault in which every note is a topic that has been studied for a year, with and without its log.
import fs from 'node:fs';
import path from 'node:path';
import { adoptAll } from '../terminal/processes.mjs';
import { Chance } from './chance.mjs';
import { copyVault, notesIn } from './copies.mjs';

/** The days from each review to the next. */
const GAPS = [1, 3, 6, 10, 15, 25, 35, 50, 70, 90];
const DAY_MILLIS = 86_400_000;

const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

function reviewsOf(topic, chance) {
  let time = Date.now() - (chance.between(216, 310) + chance.next()) * DAY_MILLIS;
  return GAPS.map((interval_days, place) => {
    const review = { topic, grade: chance.pick([1, 3, 4, 4, 4, 4, 4, 5]), new: place === 0, interval_days };
    const [at, day] = [new Date(time).toISOString(), dayOf(time)];
    time += interval_days * DAY_MILLIS;
    return { version: 2, at, day, operation: `O-${topic}-${place}`, event: { review } };
  });
}

/** Gives the two folders, and the number of lines in the log. */
export function studiedVaults({ vault, scratch }) {
  const folder = fs.mkdtempSync(path.join(scratch, 'studied-'));
  const plain = copyVault(vault, path.join(folder, 'plain'));
  adoptAll(plain);
  const [chance, months] = [new Chance(13), new Map()];
  for (const note of notesIn(plain).map((name) => path.join(plain, name))) {
    const text = fs.readFileSync(note, 'utf8');
    const id = /^palee_id: (\S+)/m.exec(text)?.[1];
    if (!id) continue;
    const entries = reviewsOf(id, chance);
    const { day } = entries.at(-1);
    const due = dayOf(Date.parse(day) + GAPS.at(-1) * DAY_MILLIS);
    const schedule = `repetition: 3$1last_reviewed_at: ${day}$1due_at: ${due}$1`;
    fs.writeFileSync(note, text.replace(/^repetition: 0(\r?\n)/m, schedule));
    for (const entry of entries) {
      const month = entry.day.slice(0, 7);
      if (!months.has(month)) months.set(month, []);
      months.get(month).push(`- ${entry.day} · A topic · good, next in 6 days %%${JSON.stringify(entry)}%%`);
    }
  }
  const logged = copyVault(plain, path.join(folder, 'logged'));
  fs.mkdirSync(path.join(logged, 'PALEE/log'), { recursive: true });
  for (const [month, lines] of months) {
    const file = path.join(logged, 'PALEE/log', `log-${month}-00000000.md`);
    fs.writeFileSync(file, `---\npalee_log: 2\n---\n${lines.sort().join('\n')}`);
  }
  return { plain, logged, lines: [...months.values()].flat().length };
}
