// `palee questions` and `palee quiz`.
import { type Command, Option } from 'commander';
import type { QuestionList, QuestionRow, Subject } from '../../../bridge/core';
import { SCOPE_OPTIONS, type ScopeOptions, scopeOf, withScope } from '../../scope';
import { Terminal, examples } from '../../terminal';
import { holdQuiz } from './dialogue';

const SUBJECT = 'a topic, a note or a folder (default: the whole vault)';

interface QuizOptions extends ScopeOptions {
  count?: string;
  missed?: boolean;
  exam?: string;
}

function subjectOf(terminal: Terminal, name: string | undefined, options: ScopeOptions): Subject {
  return { name: name && terminal.pathArgument(name), scope: scopeOf(terminal, options) };
}

export function addQuestions(program: Command): void {
  withScope(program.command('questions'))
    .description('list the questions that notes ask, each with its record')
    .argument('[subject]', SUBJECT)
    .addHelpText('after', examples('questions Biology/Cells.md', 'questions Biology --json'))
    .action(async (name: string | undefined, options: ScopeOptions, command: Command) => {
      const terminal = await Terminal.open(command);
      print(terminal, await terminal.run((palee) => palee.questions(subjectOf(terminal, name, options))));
    });
}

export function addQuiz(program: Command): void {
  withScope(program.command('quiz'))
    .description('ask the missed questions, then the fading, then the new; without a terminal, list them')
    .argument('[subject]', SUBJECT)
    .option('--count <number>', 'how many to ask (default: 10)')
    .option('--missed', 'only those that you missed last time')
    .addOption(new Option('--exam <name>', 'only the topics of this exam').conflicts([...SCOPE_OPTIONS]))
    .addHelpText(
      'after',
      examples('quiz recursion', 'quiz Biology --count 20', 'quiz --track Python --missed'),
    )
    .action(async (name: string | undefined, options: QuizOptions, command: Command) => {
      const terminal = await Terminal.open(command);
      const { exam } = options;
      const ofExam = exam === undefined ? {} : await terminal.run((palee) => palee.examSubject(exam));
      const given = subjectOf(terminal, name, options);
      const request = {
        subject: { ...given, ...ofExam, name: given.name },
        count: options.count,
        only_missed: options.missed ?? false,
      };
      if (terminal.isInteractive) await holdQuiz(terminal, request);
      else print(terminal, await terminal.run((palee) => palee.listQuiz(request)));
    });
}

function print({ output }: Terminal, list: QuestionList): void {
  const { questions, cues } = list;
  const under = <Row extends { path: string }>(rows: Row[], caption: string, line: (row: Row) => string) =>
    rows.flatMap((row, place) => [
      ...(row.path === rows[place - 1]?.path ? [] : [row.path + caption]),
      line(row),
    ]);
  output.say(under(questions, '', questionLine));
  output.say(under(cues, ' has only cues:', ({ depth, text }) => `${'  '.repeat(depth + 1)}${text}`));
  output.problems('!', list.problems);
  output.say(list.summary);
  output.finish(list);
}

function questionLine({ line, id, state, excerpt }: QuestionRow): string {
  return `${String(line).padStart(6)}  ${id}  ${state.replace('_', ' ').padEnd(9)}  ${excerpt}`;
}
