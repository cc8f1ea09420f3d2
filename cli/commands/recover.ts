import type { Command } from 'commander';
import { Terminal, examples } from '../terminal';

interface Options {
  otherDevices?: boolean;
}

export function addRecover(program: Command): void {
  program
    .command('recover')
    .description('finish or roll back a change that was interrupted')
    .option('--other-devices', 'also one that another device left unfinished')
    .addHelpText('after', examples('recover', 'recover --other-devices'))
    .action(async (options: Options, command: Command) => recover(await Terminal.open(command), options));
}

async function recover(terminal: Terminal, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = await terminal.run((palee) => palee.recover(options.otherDevices ?? false));
  const { done, remarks, offers, all_clear } = recovery;
  output.say(done);
  output.problems('!', remarks);
  output.say(offers.map((offer) => `${offer} If it is not, add --other-devices.`));
  output.say(all_clear ?? []);
  output.finish(recovery);
}
