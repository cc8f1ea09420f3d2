// `next` and `plan`: what to study today.
import type { RowLimits, Today, TodayRequest, TodayRow } from '../core';
import { examLines } from './exam-lines';
import { problemLines } from './output';
import type { AnyTerminal as Terminal } from './terminal';

export type PlanOptions = Pick<TodayRequest, 'scope' | 'all' | 'minutes'>;

const GLIMPSE: RowLimits = { slipping: 10, in_progress: 10, blocked: 5, paused: 5 };

function todayOf(terminal: Terminal, options: PlanOptions, lists: TodayRequest): Promise<Today> {
  return terminal.run((palee) => palee.today({ ...options, ...lists }));
}

/** What `next --json` prints of the day's report. */
const NEXT_KEYS = [
  'day',
  'summary',
  'outlook',
  'next',
  'counts',
  'warning',
  'minutes',
  'waits',
  'stalled',
  'exams',
  'problems',
] as const;

export async function next(terminal: Terminal, options: PlanOptions): Promise<void> {
  const today = await todayOf(terminal, options, { counts_only: true, with_exams: true });
  const topic = today.next;
  const lines = topic
    ? [
        `${topic.title} (${detailOf(topic)})`,
        `  ${topic.path}`,
        `  Then grade it: ${terminal.reviewCommand(topic.id)}`,
      ]
    : [];
  terminal.output.say([...lines, ...closingLines(terminal, today)]);
  terminal.output.finish(Object.fromEntries(NEXT_KEYS.map((key) => [key, today[key]])));
}

export async function plan(terminal: Terminal, options: PlanOptions): Promise<void> {
  const { output } = terminal;
  const today = await todayOf(terminal, options, options.all || output.isJson ? {} : { rows: GLIMPSE });
  if (output.isJson) return output.finish(today);
  const { counts } = today;
  // Where minutes were given, the closing line counts what waits.
  const [moreDue, moreReady] = today.waits ? [0, 0] : [counts.more_due, counts.more_ready];
  const left = await terminal.run(async (palee) => (await palee.sessionOverview()).left_off);
  const section = (heading: string, rows: TodayRow[], total: number) =>
    listLines(terminal, heading, rows, total);
  output.say([
    ...(left ? [`You left off at ${left.title} (${left.detail}). ${left.last_words}`.trimEnd(), ''] : []),
    ...section('Due', today.reviews_due, counts.reviews_due + moreDue),
    ...section('Ready to learn', today.ready_to_learn, counts.ready_to_learn + moreReady),
    ...section('Slipping', today.slipping, counts.slipping),
    ...section('In progress', today.in_progress, counts.in_progress),
    ...section('Locked', today.blocked, counts.blocked),
    ...section('Paused', today.paused, counts.paused),
    ...closingLines(terminal, today),
  ]);
  output.finish(today);
}

function listLines(terminal: Terminal, heading: string, rows: TodayRow[], total: number): string[] {
  if (total === 0) return [];
  const line = (row: TodayRow) =>
    `  ${row.title}${row.place ? ` (${row.place})` : ''} [${row.id}]: ${detailOf(row)}${row.start_with ? `. Start with ${row.start_with.title}` : ''}`;
  const rest = total > rows.length ? [`  … ${total - rows.length} more with ${terminal.flag('all')}`] : [];
  return [heading, ...rows.map(line), ...rest, ''];
}

function detailOf({ detail, estimate }: TodayRow): string {
  return estimate ? `${detail}, recall ${estimate}` : detail;
}

function closingLines(terminal: Terminal, today: Today): string[] {
  const { summary, length, waits, outlook, stalled, counts, warning } = today;
  const sentences = [`${summary}.`, length && `${length}.`, waits, outlook ?? stalled?.message];
  return [
    sentences.filter(Boolean).join(' '),
    ...(stalled ? [`  ${terminal.command('assess {TOPIC}', stalled.topic.id)}`] : []),
    ...(counts.slipping > 0
      ? [`Slipping: ${counts.slipping} of what you have mastered. To assess one again: palee assess TOPIC`]
      : []),
    ...today.exams.flatMap((exam) => examLines(terminal, exam)),
    ...today.problems.flatMap((problem) => problemLines('!', problem)),
    ...(warning ? [`! ${warning} To see why: palee validate`] : []),
  ];
}
