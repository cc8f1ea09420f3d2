import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';
import { printRoadmap } from './print-roadmap';

export function addExport(program: Command): void {
  withScope(program.command('export'))
    .description('print topics as a roadmap to share, without your progress')
    .addHelpText('after', examples('export --track Statistics > statistics.yaml', 'export --folder Biology'))
    .action(async (options: ScopeOptions, command: Command) => {
      const terminal = await Terminal.open(command);
      const scope = scopeOf(terminal, options);
      printRoadmap(terminal.output, await terminal.run((palee) => palee.exportRoadmap(scope)));
    });
}
