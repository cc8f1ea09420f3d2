// `palee answer`.
import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';
import { UsageError } from '../../usage-error';

interface Options {
  setAside?: boolean;
  bringBack?: boolean;
}

export function addAnswer(program: Command): void {
  program
    .command('answer')
    .description("record how you answered one of a topic's questions, or set it aside")
    .argument('<topic>', 'an id, a path, a [[link]] or part of a title')
    .argument('<question>', 'its id, from palee questions')
    .argument('[grade]', 'right, wrong, or 0 to 5, of which 3 and more are right')
    .option('--set-aside', 'do not ask it again')
    .option('--bring-back', 'ask it again, after it was set aside')
    .addHelpText(
      'after',
      examples('answer cells Q-3f9a01c2d4 right', 'answer cells Q-3f9a01c2d4 --set-aside'),
    )
    .action(
      async (
        typed: string,
        question: string,
        grade: string | undefined,
        options: Options,
        command: Command,
      ) => {
        if ([grade, options.setAside, options.bringBack].filter((given) => given !== undefined).length !== 1)
          throw new UsageError('bad_request', 'Give one of a grade, --set-aside and --bring-back.');
        const terminal = await Terminal.open(command);
        const recovery = await terminal.recover();
        const topic = terminal.pathArgument(typed);
        const receipt = await terminal.run((palee) =>
          grade === undefined
            ? palee.setQuestionAside(topic, question, options.setAside ?? false)
            : palee.answer({ topic, question, grade }),
        );
        terminal.output.receipt(receipt, { recovery });
      },
    );
}
