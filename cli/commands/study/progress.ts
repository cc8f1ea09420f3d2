// `palee progress`: mastery and reviews, drawn in text.
import { type Command, Option } from 'commander';
import { examLines } from '../../../bridge/commands/exam-lines';
import type { CurvePoint, DayCount, ExamReport, QuestionLink, Standing } from '../../../bridge/core';
import { Terminal, examples } from '../../terminal';
import { SCOPE_OPTIONS, type ScopeOptions, scopeOf, withScope } from '../../scope';
import { TOPIC } from './scope';

const BAR_WIDTH = 20;
const HEIGHTS = '·▁▂▃▄▅▆▇█';
const DAYS_SHOWN = 30;

export function addProgress(program: Command): void {
  withScope(program.command('progress').alias('dashboard'))
    .description('show mastery, reviews done and the load ahead')
    .addOption(
      new Option('--topic <topic>', `one topic's recall and reviews: ${TOPIC}`).conflicts([...SCOPE_OPTIONS]),
    )
    .addHelpText('after', examples('progress', 'progress --topic recursion', 'dashboard --track Python'))
    .action(async (options: ScopeOptions & { topic?: string }, command: Command) => {
      const terminal = await Terminal.open(command);
      return options.topic === undefined ? progress(terminal, options) : progressOf(terminal, options.topic);
    });
}

async function progressOf(terminal: Terminal, typed: string): Promise<void> {
  const topic = await terminal.run((palee) => palee.topicReport(terminal.pathArgument(typed)));
  const reviews = topic.reviews.map(({ day, grade, name, detail }) => `${day}  ${grade} ${name}, ${detail}`);
  terminal.output.say([
    `${topic.title} [${topic.id}]`,
    `${topic.summary}.`,
    ...topic.details,
    ...section('Estimated recall', curveLines(topic.curve)),
    ...section('Reviews', reviews),
    ...(topic.questions ? ['', `${topic.questions.summary}.`] : []),
    ...section('Weak questions', topic.questions?.weak.map(weakLine) ?? []),
  ]);
  terminal.output.finish({ topic });
}

async function progress(terminal: Terminal, options: ScopeOptions): Promise<void> {
  const report = await terminal.run((palee) => palee.progress(scopeOf(terminal, options)));
  const pillars = report.pillars.map(({ name, mean, figure }) => `${bar(mean)} ${figure}  ${name}`);
  terminal.output.say([
    `${report.summary}.`,
    ...report.exams.flatMap((exam) => ['', ...examLines(terminal, exam), ...roadLines(exam)]),
    ...section('Tracks', report.tracks.map(standingLine)),
    ...section('Folders', report.folders.map(standingLine)),
    ...section('Pillars', report.assessed > 0 ? pillars : []),
    ...section('Weak questions', report.weak_questions.map(weakLine)),
    ...section(report.reviews_summary, [`${sparkline(report.reviews_by_day.slice(-DAYS_SHOWN))} today`]),
    ...section(report.load_summary, [`today ${sparkline(report.load)}`]),
  ]);
  terminal.output.finish(report);
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}

function weakLine({ path, line, excerpt, detail }: QuestionLink): string {
  return `${path}:${line}  ${excerpt} (${detail})`;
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

function roadLines({ road }: ExamReport): string[] {
  return curveLines(road).map((line) => `  ${line}`);
}

/** Evenly spaced days from the first point to the last, each as high as the last point up to it. */
function curveLines(points: CurvePoint[]): string[] {
  const [first, last] = [points.at(0), points.at(-1)];
  if (!first || !last || first === last) return [];
  const [start, end] = [Date.parse(first.day), Date.parse(last.day)];
  const marks = Array.from({ length: DAYS_SHOWN }, (_, place) => {
    const time = start + ((end - start) * place) / (DAYS_SHOWN - 1);
    const { recall } = points.filter(({ day }) => Date.parse(day) <= time).at(-1) ?? first;
    return HEIGHTS[Math.round(recall * (HEIGHTS.length - 1))];
  });
  return [`${first.day} ${marks.join('')} ${last.day}`];
}
