import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';
import { printRoadmap } from './print-roadmap';

interface Options {
  supporting?: boolean;
  verbose?: boolean;
}

export function addDraft(program: Command): void {
  program
    .command('draft')
    .description("print a roadmap drafted from a folder's numbering and links")
    .argument('<folder>', "a folder, from the vault's root")
    .option('--supporting', 'also draft overviews, and the notes that go with a lesson')
    .option('--verbose', 'list each note that is left out, on standard error')
    .addHelpText('after', examples('draft Biology > biology.yaml', 'roadmap --from biology.yaml'))
    .action(async (folder: string, { supporting = false, verbose }: Options, command: Command) => {
      const terminal = await Terminal.open(command);
      const draft = await terminal.run((palee) =>
        palee.draft({ folder: terminal.pathArgument(folder), supporting }),
      );
      const leftOut = verbose ? draft.left_out.map(({ path, reason }) => `- ${path}  (${reason})`) : [];
      printRoadmap(terminal.output, draft, leftOut);
    });
}
