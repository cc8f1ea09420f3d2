import type { Command } from 'commander';
import type { HistoryEntry, UndoPreview } from '../../bridge/core';
import type { Output } from '../output';
import { Terminal, examples } from '../terminal';

interface Options {
  withLater?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export function addUndo(program: Command): void {
  program
    .command('undo')
    .description('take back the last change, keeping what was written since')
    .argument('[id]', 'another change, by its id in the history')
    .option('--with-later', 'also take back the later study that rests on it')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('-y, --yes', 'do not ask')
    .addHelpText('after', examples('undo', 'undo O-20270109T120000-0a1b2c3d --with-later -y'))
    .action(async (id: string | undefined, options: Options, command: Command) =>
      undo(await Terminal.open(command), id, options),
    );
  program
    .command('redo')
    .description('bring back what the last undo took back')
    .argument('[id]', 'another undo, by its id in the history')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('-y, --yes', 'do not ask')
    .addHelpText('after', examples('redo', 'redo O-20270109T120000-0a1b2c3d -y'))
    .action(async (id: string | undefined, options: Options, command: Command) =>
      redo(await Terminal.open(command), id, options),
    );
  program
    .command('history')
    .description('list the changes that can be undone or redone, the newest first')
    .addHelpText('after', examples('history', 'history --json'))
    .action(async (_options: object, command: Command) => history(await Terminal.open(command)));
}

async function undo(terminal: Terminal, id: string | undefined, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = options.dryRun ? undefined : await terminal.recover();
  // Someone who is asked sees the later study in the question.
  const mayTakeLater = options.withLater ?? (terminal.isInteractive && !options.yes && !options.dryRun);
  const preview = await terminal.run((palee) => palee.previewUndo(id, mayTakeLater));
  const data = { dry_run: options.dryRun ?? false, recovery, ...preview };
  if (!preview) {
    output.say('Nothing to undo.');
    return output.finish({ ...data, notes: 0 });
  }
  if (!show(output, preview, options, data)) return;
  const hasLater = preview.later.length > 0;
  if (!(await terminal.confirm(hasLater ? 'Undo all of it?' : 'Undo it?', options.yes))) return;
  const receipt = await terminal.run((palee) => palee.undo(preview.entry.operation.id, hasLater));
  output.receipt(receipt, data, 'To bring it back: palee redo');
}

async function redo(terminal: Terminal, id: string | undefined, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal.run((palee) => palee.previewRedo(id));
  const data = { dry_run: options.dryRun ?? false, recovery, ...preview };
  if (!preview) {
    output.say('Nothing to redo.');
    return output.finish({ ...data, notes: 0 });
  }
  if (!show(output, preview, options, data) || !(await terminal.confirm('Redo it?', options.yes))) return;
  const receipt = await terminal.run((palee) => palee.redo(preview.entry.operation.id));
  // The change is back in its old place, which need not be the last.
  output.receipt(receipt, data, 'It is in "palee history" again.');
}

/** False if that has ended the command. */
function show(output: Output, preview: UndoPreview, options: Options, data: object): boolean {
  const { refusal, left, later, summary } = preview;
  if (refusal) {
    output.problems('!', left);
    output.fail(refusal, data);
    return false;
  }
  if (options.dryRun || !options.yes) {
    output.problems('!', left);
    output.say([...later.map(({ label, at }) => `- ${label}${at ? `  (${when(at)})` : ''}`), summary]);
  }
  if (options.dryRun) output.finish(data);
  return !options.dryRun;
}

async function history(terminal: Terminal): Promise<void> {
  const timeline = await terminal.run((palee) => palee.history());
  const entries = timeline.filter(({ undid }) => !undid);
  const undone = timeline.filter(({ undid }) => undid);
  terminal.output.say(entries.length > 0 ? entries.map(entryLine) : 'The history is empty.');
  if (undone.length > 0) terminal.output.say(['', 'Undone, for "palee redo":', ...undone.map(entryLine)]);
  terminal.output.finish({ entries, undone });
}

function entryLine({ operation, notes, undid }: HistoryEntry): string {
  const label = undid?.label ?? operation.label;
  return `${when(operation.at)}  ${operation.id}  ${label} (${notes} ${notes === 1 ? 'note' : 'notes'})`;
}

function when(instant: string): string {
  // Swedish is the locale whose dates read as ISO 8601.
  return new Date(instant).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
}
