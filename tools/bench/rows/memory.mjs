// What a long log costs, and what FSRS saves.
import { run } from '../../scripts/run.mjs';
import { atMostTimes, grouped, missedIf } from '../report.mjs';
import { palee, quietDisk } from '../terminal/processes.mjs';
import { inTurns } from '../timing.mjs';
import { studiedVaults } from '../vault/studied.mjs';

export async function* planWithLog(setup) {
  const { plain, logged, lines } = studiedVaults(setup);
  const plan = (vault) => palee(vault, ['plan'], /recall ~\d+%/).time;
  const next = (vault) => JSON.parse(palee(vault, ['next', '--json'], /"next":\{/).stdout).next.id;
  const reviewsInLog = JSON.parse(
    palee(logged, ['progress', '--topic', next(logged), '--json'], /"topic"/).stdout,
  );
  if (reviewsInLog.topic.reviews.length === 0) throw new Error('The generated log was not read.');
  plan(plain);
  quietDisk();

  const work = `\`palee plan\` with ${grouped(lines)} log lines`;
  const warm = await inTurns(setup.runs, { palee: () => plan(logged), baseline: () => plan(plain) });
  yield atMostTimes(`${work}, warm`, warm, 'no log', 1.5);
  const afterGrade = (vault) => () => {
    palee(vault, ['review', next(vault), '4'], /Next review/);
    return plan(vault);
  };
  const graded = await inTurns(setup.runs, { palee: afterGrade(logged), baseline: afterGrade(plain) });
  yield atMostTimes(`${work}, just after a grade`, graded, 'a log of those grades alone', 1.5);
}

const LEARNERS = { average: 'as FSRS expects', forgetful: 'faster than FSRS expects' };

/** See core/examples/year.rs. */
export function* year() {
  const output = run('cargo', ['run', '--quiet', '--example', 'year'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for (const [learner, { sm2, varying, fixed, as_shipped }] of Object.entries(JSON.parse(output))) {
    const ratio = ({ reviews }) => grouped(reviews / sm2.reviews, 2);
    yield missedIf(varying.reviews > 0.8 * sm2.reviews || varying.recall < sm2.recall, {
      work: `A year's reviews for the same mean recall, forgetting ${LEARNERS[learner]}`,
      palee: `${grouped(varying.reviews)} (FSRS)`,
      baseline: `${grouped(sm2.reviews)} (SM-2)`,
      ratio: `${ratio(varying)} times`,
      reach: 'aim for 0.8',
      verdict: 'met',
      remark:
        `the mean recall is ${grouped(sm2.recall, 3)}. A fixed retention takes ${ratio(fixed)} times the reviews. ` +
        `At its default target, FSRS takes ${ratio(as_shipped)} times, for a recall of ${grouped(as_shipped.recall, 3)}.`,
    });
  }
}
