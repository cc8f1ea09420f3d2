// `palee stuck`.
import type { Command } from 'commander';
import { diagnosisLines } from '../../../bridge/commands/diagnosis-lines';
import { Terminal, examples } from '../../terminal';
import { TOPIC } from './scope';

export function addStuck(program: Command): void {
  program
    .command('stuck')
    .description('name the prerequisites that are most likely why a topic keeps being failed')
    .argument('<topic>', TOPIC)
    .addHelpText('after', examples('stuck recursion'))
    .action(async (topic: string, _options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const report = await terminal.run((palee) => palee.whyStuck(terminal.pathArgument(topic)));
      terminal.output.say(diagnosisLines(terminal, report));
      terminal.output.finish(report);
    });
}
