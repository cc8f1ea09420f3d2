// Choosing a placement's question in a large course, and the memory that takes.
import { startCore } from '../core-in-memory.mjs';
import { atMostMillis, grouped, megabytes, millis, missedIf } from '../report.mjs';
import { median, timed } from '../timing.mjs';

const TOPICS = 10_000;
const STRANDS = 50;
/** Twice the topics may take this many times the memory. A bit for each pair would take four times. */
const MOST_GROWTH = 2.5;

/** Strands of lessons, of which each also needs one of another strand. */
function course(topics) {
  const note = (number) => {
    const needs = [number - STRANDS, number - STRANDS - 1 - (number % 7)].filter((needed) => needed >= 0);
    const text = `---\npalee_id: T-${number}\npalee_schema: 1\ndepends_on: [${needs.map((it) => `T-${it}`).join(', ')}]\n---\n## What is ${number}?\nA number.\n`;
    return [`Course/${number}.md`, Buffer.from(text)];
  };
  return new Map(Array.from({ length: topics }, (_, number) => note(number)));
}

/** A learner who knows the first 60% answers to the end. */
async function place(topics) {
  const { palee, memory } = await startCore(course(topics), {
    entries: async () => [],
    write: async () => {},
  });
  await palee.refresh();
  const [indexed, times, answers] = [memory.buffer.byteLength, [], []];
  for (;;) {
    let step;
    times.push(
      await timed(async () => (step = await palee.placement({ scope: { folder: 'Course' }, answers }))),
    );
    if (!step.ask) return { times: times.slice(0, -1), indexed, bytes: memory.buffer.byteLength };
    answers.push({ topic: step.ask.id, reply: Number(step.ask.title) < 0.6 * topics ? 'knows' : 'lacks' });
  }
}

export async function* placement() {
  // The smaller run also lets the engine optimise.
  const half = await place(TOPICS / 2);
  const { times, indexed, bytes } = await place(TOPICS);
  yield {
    ...atMostMillis(`Choosing a placement's question among ${grouped(TOPICS)} topics`, median(times), 50),
    remark: `The median of ${times.length} questions. The slowest took ${millis(Math.max(...times))}.`,
  };
  yield missedIf(bytes > MOST_GROWTH * half.bytes, {
    work: "The wasm's memory after that placement",
    palee: megabytes(bytes),
    baseline: `${megabytes(half.bytes)} (half the topics)`,
    ratio: `${grouped(bytes / half.bytes, 2)} times`,
    reach: `at most ${MOST_GROWTH} times`,
    verdict: 'met',
    remark: `${megabytes(indexed)} of it was there before the first question.`,
  });
}
