import type { Command } from 'commander';
import type { HistoryEntry } from '../../bridge/core';
import { Terminal, examples } from '../terminal';

interface Options {
  dryRun?: boolean;
  yes?: boolean;
}

export function addUndo(program: Command): void {
  program
    .command('undo')
    .description('take back the last change, keeping what was written since')
    .argument('[id]', 'another change, by its id in the history')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('-y, --yes', 'do not ask')
    .addHelpText('after', examples('undo', 'undo O-20270109T120000-0a1b2c3d -y'))
    .action(async (id: string | undefined, options: Options, command: Command) =>
      undo(await Terminal.open(command), id, options),
    );
  program
    .command('history')
    .description('list the changes that can be undone, the newest first')
    .addHelpText('after', examples('history', 'history --json'))
    .action(async (_options: object, command: Command) => history(await Terminal.open(command)));
}

async function undo(terminal: Terminal, id: string | undefined, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal.run((palee) => palee.previewUndo(id));
  const data = { dry_run: options.dryRun ?? false, recovery, ...preview };
  if (!preview) {
    output.say('Nothing to undo.');
    return output.finish({ ...data, notes: 0 });
  }
  if (options.dryRun || !options.yes) {
    output.problems('!', preview.left);
    output.say(preview.summary);
  }
  if (options.dryRun) return output.finish(data);
  if (!(await terminal.confirm('Undo it?', options.yes))) return;
  output.receipt(await terminal.run((palee) => palee.undo(preview.entry.operation.id)), data);
}

async function history(terminal: Terminal): Promise<void> {
  const entries = await terminal.run((palee) => palee.history());
  terminal.output.say(entries.length > 0 ? entries.map(entryLine) : 'The history is empty.');
  terminal.output.finish({ entries });
}

function entryLine({ operation, notes }: HistoryEntry): string {
  // Swedish is the locale whose dates read as ISO 8601.
  const when = new Date(operation.at).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
  return `${when}  ${operation.id}  ${operation.label} (${notes} ${notes === 1 ? 'note' : 'notes'})`;
}
