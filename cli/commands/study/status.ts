// `palee pause`, `palee skip` and `palee resume`.
import type { Command } from 'commander';
import type { StatusChange } from '../../../bridge/core';
import { Terminal, examples } from '../../terminal';
import { TOPIC } from './scope';

const COMMANDS: [StatusChange, string][] = [
  ['pause', 'keep topics out of the plan for now'],
  ['skip', 'archive topics, so that they are in no list and hold nothing back'],
  ['resume', 'bring back paused or skipped topics'],
];

export function addStatus(program: Command): void {
  for (const [change, description] of COMMANDS) {
    program
      .command(change)
      .description(description)
      .argument('<topic...>', `${TOPIC}, or a folder`)
      .option('-y, --yes', 'do not ask before changing several topics')
      .addHelpText('after', examples(`${change} recursion`, `${change} Python/Basics -y`))
      .action(async (topics: string[], { yes }: { yes?: boolean }, command: Command) => {
        const terminal = await Terminal.open(command);
        const recovery = await terminal.recover();
        const names = topics.map((topic) => terminal.pathArgument(topic));
        const preview = yes ? undefined : await terminal.run((palee) => palee.previewStatus(names, change));
        if (preview?.question && !(await terminal.confirm(preview.question, yes))) return;
        terminal.output.receipt(await terminal.run((palee) => palee.setStatus(names, change)), { recovery });
      });
  }
}
