// `palee exam`: the exams that the plan serves.
import type { Command } from 'commander';
import { examLines } from '../../../bridge/commands/exam-lines';
import type { ExamReport } from '../../../bridge/core';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';
import { Terminal, examples } from '../../terminal';

interface Options extends ScopeOptions {
  on?: string;
  minutes?: string;
}

export function addExam(program: Command): void {
  const exam = program
    .command('exam')
    .description('plan toward a day on which you must know some topics')
    .addHelpText(
      'after',
      examples(
        'exam set Finals --on 2027-06-14 --folder Biology --minutes 45',
        'exam set Finals --minutes 60',
        'exam list',
        'exam remove Finals',
      ),
    );
  withScope(exam.command('set').description('set an exam, or change what is given of one'))
    .argument('<name>', 'what you call it')
    .option('--on <day>', 'its day, as YYYY-MM-DD')
    .option('--minutes <number>', 'the minutes a day that you have for it; at first 30')
    .action(async (name: string, options: Options, command: Command) =>
      set(await Terminal.open(command), name, options),
    );
  exam
    .command('list')
    .description('list the exams, and whether each is on track')
    .action(async (_options: object, command: Command) => list(await Terminal.open(command)));
  exam
    .command('remove')
    .description('remove an exam; what you have studied stays')
    .argument('<name>', 'what you called it')
    .action(async (name: string, _options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const message = await terminal.run((palee) => palee.removeExam(name));
      terminal.output.say(message);
      terminal.output.finish({ message });
    });
}

async function set(terminal: Terminal, name: string, { on, minutes, ...names }: Options): Promise<void> {
  const scope = Object.keys(names).length > 0 ? scopeOf(terminal, names) : undefined;
  const receipt = await terminal.run((palee) => palee.setExam({ name, on, minutes, scope }));
  terminal.output.say([receipt.message, ...linesWithScope(terminal, receipt.exam).slice(1)]);
  terminal.output.finish(receipt);
}

async function list(terminal: Terminal): Promise<void> {
  const all = await terminal.run((palee) => palee.exams());
  const lines = [
    ...all.exams.flatMap((exam) => linesWithScope(terminal, exam)),
    ...all.past.map(({ name, on }) => `${name} was on ${on}.`),
  ];
  terminal.output.say(lines.length > 0 ? lines : 'No exam is set.');
  terminal.output.problems('!', all.problems);
  terminal.output.finish(all);
}

function linesWithScope(terminal: Terminal, exam: ExamReport): string[] {
  const lines = examLines(terminal, exam);
  return [...lines.slice(0, 1), `  On ${exam.covers}`, ...lines.slice(1)];
}
