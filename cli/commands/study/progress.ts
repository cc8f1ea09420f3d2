// `palee progress`: mastery and reviews, drawn in text.
import type { Command } from 'commander';
import type { DayCount, Standing } from '../../../bridge/core';
import { Terminal, examples } from '../../terminal';
import { type ScopeOptions, scopeOf, withScope } from './scope';

const BAR_WIDTH = 20;
const HEIGHTS = '·▁▂▃▄▅▆▇█';
const DAYS_SHOWN = 30;

export function addProgress(program: Command): void {
  withScope(program.command('progress').alias('dashboard'))
    .description('show mastery, reviews done and the load ahead')
    .addHelpText('after', examples('progress', 'dashboard --track Python'))
    .action(async (options: ScopeOptions, command: Command) =>
      progress(await Terminal.open(command), options),
    );
}

async function progress(terminal: Terminal, options: ScopeOptions): Promise<void> {
  const report = await terminal.run((palee) => palee.progress(scopeOf(terminal, options)));
  const pillars = report.pillars.map(({ name, mean, figure }) => `${bar(mean)} ${figure}  ${name}`);
  terminal.output.say([
    `${report.summary}.`,
    ...section('Tracks', report.tracks.map(standingLine)),
    ...section('Folders', report.folders.map(standingLine)),
    ...section('Pillars', report.assessed > 0 ? pillars : []),
    ...section(report.reviews_summary, [`${sparkline(report.reviews_by_day.slice(-DAYS_SHOWN))} today`]),
    ...section(report.load_summary, [`today ${sparkline(report.load)}`]),
  ]);
  terminal.output.finish(report);
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}

function standingLine({ name, mastered, topics }: Standing): string {
  return `${bar(mastered / topics)} ${name}: ${mastered} of ${topics}`;
}

function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

function sparkline(days: DayCount[]): string {
  return days.map(({ share }) => HEIGHTS[Math.ceil(share * (HEIGHTS.length - 1))]).join('');
}
