// `palee find`: a dialogue on a terminal, and one layer for a script.
import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';
import { UsageError } from '../../usage-error';
import { Dialogue } from './dialogue';
import { choicesOf, layerLines, noMatchLines } from './lines';

export function addFind(program: Command): void {
  program
    .command('find')
    .description('find the folder of a topic, layer by layer')
    .argument('<query...>', 'a few words about the topic')
    .option('--in <folder>', "start in this folder instead of the vault's root")
    .addHelpText('after', examples('find shortest paths', 'find react --in Programming --json'))
    .action(async (words: string[], options: { in?: string }, command: Command) =>
      find(await Terminal.open(command), words.join(' '), options.in),
    );
}

async function find(terminal: Terminal, query: string, start: string | undefined): Promise<void> {
  if (!query.trim())
    throw new UsageError('bad_request', 'The query is empty.', 'Give a few words about the topic.');
  const folder = start ? await terminal.run((palee) => palee.folderAt(terminal.pathArgument(start), '')) : '';
  if (terminal.isInteractive) return new Dialogue(terminal, query).hold(folder);

  const layer = await terminal.run((palee) => palee.find(query, folder));
  const choices = choicesOf(layer);
  terminal.output.say(choices.length > 0 ? layerLines(layer, choices) : noMatchLines(terminal, layer));
  // A script gets every match, and has no use for what a person is offered.
  terminal.output.finish({ ...layer, offer: undefined, whole_offer: undefined });
}
