// `palee review`, and `palee postpone`.
import type { Command } from 'commander';
import { review } from '../../../bridge/commands/review';
import { Terminal, examples } from '../../terminal';
import { TOPIC } from './scope';

interface Options {
  force?: boolean;
  replace?: boolean;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('grade how well you recalled a topic, and schedule its next review')
    .argument('<topic>', TOPIC)
    .argument('<grade>', '0 blank, 1 barely, 2 almost; passes: 3 hard, 4 good, 5 easy')
    .option('--force', 'let a pass count before the due day')
    .option('--replace', 'replace values of your own under the names that a review writes')
    .addHelpText('after', examples('review recursion 4', 'review Biology/Cells.md 5 --force'))
    .action(async (topic: string, grade: string, options: Options, command: Command) => {
      const terminal = await Terminal.open(command);
      await review(terminal, { topic: terminal.pathArgument(topic), grade, ...options });
      await fitIfDue(terminal);
    });
}

/** After the receipt, since it may take a second. A failure is no failure of the grade, and the next tries again. */
async function fitIfDue(terminal: Terminal): Promise<void> {
  const message = await terminal
    .run(async (palee) => {
      const task = await palee.fitTask();
      const fit = task && terminal.core.bindings.fit(task);
      return fit && palee.keepFit(fit);
    })
    .catch(() => undefined);
  if (message) terminal.output.say(message);
}

export function addPostpone(program: Command): void {
  program
    .command('postpone')
    .description("put a topic's next review off by a week")
    .argument('<topic>', TOPIC)
    .addHelpText('after', examples('postpone recursion'))
    .action(async (topic: string, _options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const recovery = await terminal.recover();
      const named = terminal.pathArgument(topic);
      terminal.output.receipt(await terminal.run((palee) => palee.postpone(named)), { recovery });
    });
}
