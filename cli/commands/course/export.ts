import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';
import { printRoadmap } from './print-roadmap';

interface Options {
  track?: string;
  folder?: string;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('print topics as a roadmap to share, without your progress')
    .option('--track <name>', 'only the topics of this track')
    .option('--folder <path>', 'only the topics in this folder')
    .addHelpText('after', examples('export --track Statistics > statistics.yaml', 'export --folder Biology'))
    .action(async ({ track, folder }: Options, command: Command) => {
      const terminal = await Terminal.open(command);
      const scope = { track, folder: folder && terminal.pathArgument(folder) };
      printRoadmap(terminal.output, await terminal.run((palee) => palee.exportRoadmap(scope)));
    });
}
