// `palee review`, `palee pause` and `palee resume`.
import type { Command } from 'commander';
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
    .action(async (topic: string, grade: string, options: Options, command: Command) =>
      review(await Terminal.open(command), topic, grade, options),
    );
}

async function review(terminal: Terminal, topic: string, grade: string, options: Options): Promise<void> {
  const recovery = await terminal.recover();
  const request = { topic: terminal.pathArgument(topic), grade, ...options };
  const receipt = await terminal.run((palee) => palee.review(request));
  terminal.output.receipt(receipt, { recovery });
  if (!receipt.counted) terminal.output.say('To count it all the same, add --force.');
  if (receipt.offer_assessment) terminal.output.say(`Mastered it? palee assess ${receipt.topic.id}`);
}

export function addPause(program: Command): void {
  const commands = [
    ['pause', 'keep a topic out of the plan for now'],
    ['resume', 'bring back a paused or archived topic'],
  ] as const;
  for (const [name, description] of commands) {
    program
      .command(name)
      .description(description)
      .argument('<topic>', TOPIC)
      .addHelpText('after', examples(`${name} recursion`))
      .action(async (topic: string, _options: object, command: Command) => {
        const terminal = await Terminal.open(command);
        const recovery = await terminal.recover();
        const named = terminal.pathArgument(topic);
        const receipt = await terminal.run((palee) => palee.setPaused(named, name === 'pause'));
        terminal.output.receipt(receipt, { recovery });
      });
  }
}
