import type { Command } from 'commander';
import type { Suggestion } from '../../../bridge/core';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';
import { Terminal, examples } from '../../terminal';

interface Options extends ScopeOptions {
  accept?: boolean;
  verbose?: boolean;
  yes?: boolean;
}

export function addSuggest(program: Command): void {
  withScope(program.command('suggest'))
    .description('suggest prerequisites from what the notes say')
    .argument('[topic]', 'only for this one: an id, a path or a part of a title')
    .option('--accept', 'add the likely ones')
    .option('--verbose', 'also list those that are less sure, marked ?')
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples('suggest --folder Calculus', 'suggest Derivative --verbose', 'suggest --accept'),
    )
    .action(async (topic: string | undefined, options: Options, command: Command) =>
      suggest(await Terminal.open(command), topic, options),
    );
}

export function suggestionLines({ title, needs_title, likely, reason }: Suggestion): string[] {
  return [`${likely ? '+' : '?'} ${title} needs ${needs_title}`, `    ${reason}`];
}

async function suggest(terminal: Terminal, topic: string | undefined, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = options.accept ? await terminal.recover() : undefined;
  const request = { scope: scopeOf(terminal, options), topic: topic && terminal.pathArgument(topic) };
  const found = await terminal.run((palee) => palee.suggestPrerequisites(request));
  const likely = found.suggestions.filter((one) => one.likely);
  const listed = options.verbose || topic ? found.suggestions : likely;
  output.say([...listed.flatMap(suggestionLines), found.summary]);
  if (!options.accept || likely.length === 0) {
    if (likely.length > 0) output.say('Nothing was changed. --accept adds the likely ones.');
    return output.finish({ recovery, ...found });
  }
  if (!(await terminal.confirm('Add the likely ones?', options.yes))) return;
  output.receipt(await terminal.run((palee) => palee.acceptSuggestions(likely)), { recovery, ...found });
}
