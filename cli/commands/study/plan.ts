// `palee next` and `palee plan`: what to study today.
import type { Command } from 'commander';
import type { RowLimits, Today, TodayRequest, TodayRow } from '../../../bridge/core';
import { Terminal, examples } from '../../terminal';
import { type ScopeOptions, scopeOf, withScope } from './scope';

interface Options extends ScopeOptions {
  all?: boolean;
}

const GLIMPSE: RowLimits = { in_progress: 10, blocked: 5, paused: 5 };

export function addNext(program: Command): void {
  withScope(program.command('next').description('name the one topic to study now'))
    .option('--all', 'go beyond the daily limits')
    .addHelpText('after', examples('next', 'next --track Python'))
    .action(async (options: Options, command: Command) => next(await Terminal.open(command), options));
}

export function addPlan(program: Command): void {
  withScope(program.command('plan').description('list what is due, ready, in progress and locked'))
    .option('--all', 'go beyond the daily limits, and shorten no list')
    .addHelpText('after', examples('plan', 'plan --folder Biology --all', 'plan --json'))
    .action(async (options: Options, command: Command) => plan(await Terminal.open(command), options));
}

function todayOf(terminal: Terminal, options: Options, lists: TodayRequest): Promise<Today> {
  const request = { scope: scopeOf(terminal, options), all: options.all ?? false, ...lists };
  return terminal.run((palee) => palee.today(request));
}

async function next(terminal: Terminal, options: Options): Promise<void> {
  const today = await todayOf(terminal, options, { counts_only: true });
  const { day, summary, outlook, next: topic, counts, warning } = today;
  const lines = topic
    ? [`${topic.title} (${topic.detail})`, `  ${topic.path}`, `  Then grade it: palee review ${topic.id} 0-5`]
    : [];
  terminal.output.say([...lines, ...closingLines(today)]);
  terminal.output.finish({ day, summary, outlook, next: topic, counts, warning });
}

async function plan(terminal: Terminal, options: Options): Promise<void> {
  const { output } = terminal;
  const today = await todayOf(terminal, options, options.all || output.isJson ? {} : { rows: GLIMPSE });
  if (output.isJson) return output.finish(today);
  const { counts } = today;
  const left = await terminal.run(async (palee) => (await palee.sessionDesk()).left_off);
  output.say([
    ...(left ? [`You left off at ${left.title} (${left.detail}). ${left.last_words}`.trimEnd(), ''] : []),
    ...section('Due', today.reviews_due, counts.reviews_due + counts.more_due),
    ...section('Ready to learn', today.ready_to_learn, counts.ready_to_learn + counts.more_ready),
    ...section('In progress', today.in_progress, counts.in_progress),
    ...section('Locked', today.blocked, counts.blocked),
    ...section('Paused', today.paused, counts.paused),
    ...closingLines(today),
  ]);
  output.finish(today);
}

function section(heading: string, rows: TodayRow[], total: number): string[] {
  if (total === 0) return [];
  const line = ({ id, title, detail, start_with }: TodayRow) =>
    `  ${title} [${id}]: ${detail}${start_with ? `. Start with ${start_with.title}` : ''}`;
  const rest = total > rows.length ? [`  … ${total - rows.length} more with --all`] : [];
  return [heading, ...rows.map(line), ...rest, ''];
}

function closingLines({ summary, outlook, warning }: Today): string[] {
  return [
    `${summary}. ${outlook ?? ''}`.trimEnd(),
    ...(warning ? [`! ${warning} To see why: palee validate`] : []),
  ];
}
