// `palee placement`: a dialogue on a terminal, and otherwise one step for the answers that the flags give.
import { type Command, InvalidArgumentError } from 'commander';
import type { PlacementRequest, Knowing } from '../../../bridge/core';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';
import { Terminal, examples, repeated } from '../../terminal';
import { holdPlacement } from './dialogue';
import { askLines, resultLines } from './lines';

type Options = ScopeOptions &
  Partial<Record<Knowing | 'tick' | 'untick', string[]>> & {
    questions?: number;
    apply?: boolean;
    yes?: boolean;
  };

const REPLIES: Knowing[] = ['knows', 'lacks', 'unsure'];

export function addPlacement(program: Command): void {
  withScope(program.command('placement'))
    .description('find your level in a few questions, and mark what you know')
    .option('--knows <topic>', 'an answer so far; it stands for its prerequisites; repeatable', repeated)
    .option('--lacks <topic>', 'an answer so far; it rules out what builds on it; repeatable', repeated)
    .option('--unsure <topic>', 'do not ask about this one; repeatable', repeated)
    .option('--tick <topic or folder>', 'count it as known too; repeatable', repeated)
    .option('--untick <topic or folder>', 'leave it out of what is marked; repeatable', repeated)
    .option('--questions <number>', 'ask at most so many (default: 20)', wholeNumber)
    .option('--apply', 'ask no more, and mark what is known as one change')
    .option('-y, --yes', 'do not ask before marking')
    .addHelpText(
      'after',
      examples(
        'placement --folder Python',
        'placement --folder Python --knows loops --lacks classes --json',
        'placement --folder Python --knows loops --tick Python/Basics --apply -y',
      ),
    )
    .action(async (options: Options, command: Command) => place(await Terminal.open(command), options));
}

function wholeNumber(typed: string): number {
  if (!/^\d{1,6}$/.test(typed)) throw new InvalidArgumentError('Give a whole number.');
  return Number(typed);
}

function requestOf(terminal: Terminal, options: Options): PlacementRequest {
  const named = (typed: string[] = []) => typed.map((name) => terminal.pathArgument(name));
  return {
    scope: scopeOf(terminal, options),
    answers: REPLIES.flatMap((reply) => named(options[reply]).map((topic) => ({ topic, reply }))),
    ticks: [
      ...named(options.tick).map((name) => ({ name, is_ticked: true })),
      ...named(options.untick).map((name) => ({ name, is_ticked: false })),
    ],
    questions: options.questions,
  };
}

async function place(terminal: Terminal, options: Options): Promise<void> {
  const { output } = terminal;
  const isDialogue = terminal.isInteractive && !options.apply;
  const recovery = isDialogue || options.apply ? await terminal.recover() : undefined;
  const given = requestOf(terminal, options);
  const request = isDialogue ? await holdPlacement(terminal, given) : given;
  const step = await terminal.run((palee) => palee.placement(request));
  const result = await terminal.run((palee) => palee.placementResult(request));
  if (!isDialogue) output.say(resultLines(result));
  if (!recovery) {
    if (step.ask) {
      output.say(['', ...askLines(step, step.ask), '']);
      output.say(`To answer, add --knows or --lacks with its id: ${step.ask.id}`);
    }
    if (result.known.length > 0) output.say('To mark what is known, add --apply.');
    return output.finish({ ...step, ...result });
  }
  if (result.known.length > 0 && !(await terminal.confirm('Mark these as known?', options.yes))) return;
  const receipt = await terminal.run((palee) => palee.applyPlacement(request));
  output.receipt(receipt, { ...step, ...result, ask: null, recovery });
}
