// Opening the review of a note that is nothing but questions, from bytes in memory to the first question.
import { startCore } from '../core-in-memory.mjs';
import { atMostMillis, atMostTimes, grouped, megabytes } from '../report.mjs';
import { inTurns, timed } from '../timing.mjs';

const QUESTIONS = 5_000;
const TIMES = 10;
const DUE =
  '---\npalee_id: T-many\npalee_schema: 1\nrepetition: 1\nlast_reviewed_at: 2020-01-01\ndue_at: 2020-01-02\n---\n';
const FORMS = [
  (question, answer) => `### ${question}\n\n${answer}`,
  (question, answer) => `**${question}**\n\n${answer}`,
  (question, answer) => `> [!question]- ${question}\n> ${answer}`,
  (question, answer) => `<details>\n<summary>${question}</summary>\n\n${answer}\n</details>`,
  (question, answer) => `Q: ${question}\nA: ${answer}`,
];

function noteWith(questions) {
  const parts = Array.from({ length: questions }, (_, n) => {
    const answer = `It keeps the *state* of step ${n}, so that the next step can go on from there.`;
    const form = FORMS[Math.floor(n / 20) % FORMS.length];
    return `${n % 20 === 0 ? `## Part ${n / 20}\n\n` : ''}${form(`What does \`step${n}\` do?`, answer)}`;
  });
  return Buffer.from(DUE + parts.join('\n\n'));
}

async function timeOpening(note, questions) {
  const { palee } = await startCore(new Map([['Many.md', note]]), {
    entries: async () => [],
    write: async () => {},
  });
  await palee.refresh();
  let page;
  const time = await timed(async () => {
    await palee.moveInRound(0, { start: { topic: 'T-many' } });
    page = await palee.roundPage({});
  });
  if (!page.questions?.result.remark.includes(`of ${grouped(questions)} questions`))
    throw new Error(`The review did not find them all: ${JSON.stringify(page).slice(0, 300)}`);
  return time;
}

export async function* questions({ runs }) {
  const [plain, large] = [QUESTIONS, QUESTIONS * TIMES].map(noteWith);
  const contenders = {
    palee: () => timeOpening(large, QUESTIONS * TIMES),
    baseline: () => timeOpening(plain, QUESTIONS),
  };
  // Lets the engine optimise the core.
  await contenders.baseline();
  const times = await inTurns(runs, contenders);
  yield {
    ...atMostMillis(`Opening the review of ${grouped(QUESTIONS)} questions`, times.baseline, 200),
    remark: `the note has ${megabytes(plain.length)}, in five forms.`,
  };
  yield atMostTimes(
    `The same with ${grouped(QUESTIONS * TIMES)} questions`,
    times,
    `${grouped(QUESTIONS)} questions`,
    12,
  );
}
