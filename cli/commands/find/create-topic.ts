// `palee create-topic`: a folder with a README.
import { type Command, Option } from 'commander';
import { Terminal, examples } from '../../terminal';

interface Options {
  definition?: string;
  boundary?: string;
}

export function addCreateTopic(program: Command): void {
  program
    .command('create-topic')
    .description('create a topic folder with a README to study')
    .argument('<path>', "the folder, from the vault's root")
    .option('--definition <text>', 'what the topic is')
    .option('--boundary <text>', 'what belongs in it')
    // It never asks, but scripts pass -y to every command that writes.
    .addOption(new Option('-y, --yes').hideHelp())
    .addHelpText('after', examples('create-topic Biology/Genetics --definition "How traits are inherited."'))
    .action(async (path: string, { definition = '', boundary = '' }: Options, command: Command) => {
      const terminal = await Terminal.open(command);
      const recovery = await terminal.recover();
      const topic = { path: terminal.pathArgument(path), definition, boundary };
      const { receipt, ...created } = await terminal.run((palee) => palee.createTopic(topic));
      terminal.output.receipt(receipt, { ...created, recovery });
    });
}
