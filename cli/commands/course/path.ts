import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';

export function addPath(program: Command): void {
  program
    .command('path')
    .description('list what is still to master before a topic, in an order to study')
    .argument('<topic>', 'an id, a path or a part of a title')
    .addHelpText('after', examples('path "Bayes"', 'path Statistics/Bayes.md --json'))
    .action(async (topic: string, _options: unknown, command: Command) => {
      const terminal = await Terminal.open(command);
      const way = await terminal.run((palee) => palee.goalPath(terminal.pathArgument(topic)));
      const width = String(way.topics.length).length;
      const steps = way.topics.map(
        ({ title, state, path }, step) =>
          `${String(step + 1).padStart(width)}. ${title}  (${state.replace('_', ' ')}, ${path})`,
      );
      terminal.output.say([way.summary, ...steps]);
      terminal.output.problems('!', way.obstacles);
      terminal.output.finish(way);
    });
}
