import type { Command } from 'commander';
import type { Prerequisite } from '../../../bridge/core';
import { changeLine } from '../../output';
import { Terminal, examples, repeated } from '../../terminal';

interface Options {
  add?: string[];
  remove?: string[];
  dryRun?: boolean;
}

export function addDepend(program: Command): void {
  program
    .command('depend')
    .description("list, add and remove a topic's prerequisites")
    .argument('<topic>', 'an id, a path or a part of a title')
    .option('--add <topic>', 'a topic to learn before it (repeatable)', repeated)
    .option('--remove <topic>', 'a prerequisite that it no longer needs (repeatable)', repeated)
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('-y, --yes', 'accepted for scripts: this command never asks')
    .addHelpText('after', examples('depend Derivatives --add Limits --remove Sets', 'depend Derivatives'))
    .action(async (topic: string, options: Options, command: Command) =>
      depend(await Terminal.open(command), topic, options),
    );
}

async function depend(terminal: Terminal, topic: string, options: Options): Promise<void> {
  const { output } = terminal;
  const named = (topics: string[] = []) => topics.map((one) => terminal.pathArgument(one));
  const request = {
    topic: terminal.pathArgument(topic),
    add: named(options.add),
    remove: named(options.remove),
  };
  const writes = !options.dryRun && request.add.length + request.remove.length > 0;
  const recovery = writes ? await terminal.recover() : undefined;
  const preview = await terminal.run((palee) => palee.previewDepend(request));
  const data = { dry_run: options.dryRun ?? false, recovery, ...preview };
  if (writes && preview.changes.length > 0) {
    return output.receipt(await terminal.run((palee) => palee.depend(request)), data);
  }
  output.say([
    preview.summary,
    ...preview.prerequisites.map(prerequisiteLine),
    ...preview.changes.map(changeLine),
  ]);
  if (options.dryRun) output.say('This was a dry run: nothing was changed.');
  else if (writes) output.say('Nothing was changed.');
  output.finish(data);
}

function prerequisiteLine({ reference, topic }: Prerequisite): string {
  return topic ? `- ${topic.title}  (${topic.path})` : `! ${reference}  (no topic)`;
}
