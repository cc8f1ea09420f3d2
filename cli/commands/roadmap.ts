import path from 'node:path';
import type { Command } from 'commander';
import type { ImportRow } from '../../bridge/core';
import { changeLine, problemLines } from '../output';
import { Terminal, examples } from '../terminal';
import { UsageError } from '../usage-error';
import { failInFile, findFile, inFile, readPlan } from './plan-file';

interface Options {
  from: string;
  archiveDropped?: boolean;
  restorePrerequisites?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
  yes?: boolean;
}

const ROWS_SHOWN = 40;

export function addRoadmap(program: Command): void {
  program
    .command('roadmap')
    .description('create and update topics from a roadmap')
    .requiredOption('--from <file>', "a .yaml, .yml or .md file, from this folder or the vault's root")
    .option('--archive-dropped', "archive the track's topics that the roadmap no longer lists")
    .option('--restore-prerequisites', 'put back the prerequisites that you have removed')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('--verbose', 'list every topic: + created, ~ updated, = unchanged, - archived, ! failed')
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples('roadmap --from curricula/devops.yaml --dry-run', 'roadmap --from "Study plan.md" -y'),
    )
    .action(async (options: Options, command: Command) =>
      importRoadmap(await Terminal.open(command), options),
    );
}

async function importRoadmap(terminal: Terminal, options: Options): Promise<void> {
  const { output } = terminal;
  const bytes = readRoadmap(terminal, options.from);
  const { archiveDropped = false, restorePrerequisites = false } = options;
  const choices = { archive_dropped: archiveDropped, restore_prerequisites: restorePrerequisites };
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal
    .run((palee) => palee.previewImport(bytes, path.basename(options.from), choices))
    .catch(failInFile(options.from));
  const rows = () => terminal.core.palee.importRows([], 0, preview.total);
  const [errors, warnings] = [
    preview.errors.map(inFile(options.from)),
    preview.warnings.map(inFile(options.from)),
  ];
  const data = () => ({
    dry_run: options.dryRun ?? false,
    recovery,
    ...preview,
    errors,
    warnings,
    rows: output.isJson ? rows() : [],
  });

  output.warn(errors.flatMap((error) => problemLines('Error:', error)));
  output.problems('Warning:', warnings);
  if (errors[0]) {
    output.warn(preview.summary);
    return output.finish({ ...data(), error: errors[0] }, preview.exit_code);
  }
  if (!output.isJson) {
    const listed = options.verbose
      ? rows()
      : terminal.core.palee.importRows(['create', 'update', 'archive'], 0, ROWS_SHOWN);
    const unlisted = options.verbose ? 0 : preview.changing - listed.length;
    output.say([`${preview.title}: ${preview.summary}`, ...listed.flatMap(rowLines)]);
    if (unlisted > 0) output.say(`… and ${unlisted} more. --verbose lists them all.`);
  }
  const failures = terminal.core.palee
    .importRows(['failed'], 0, preview.total)
    .flatMap((row) => row.problem ?? []);
  output.problems('!', failures);
  if (options.dryRun || !preview.has_changes) {
    output.say(options.dryRun ? 'This was a dry run: nothing was changed.' : 'Nothing to import.');
    return output.finish(data(), preview.exit_code);
  }
  if (!(await terminal.confirm('Import it?', options.yes))) return;
  output.receipt(await terminal.run((palee) => palee.importRoadmap(preview.id)), data());
}

function readRoadmap(terminal: Terminal, from: string): Uint8Array {
  const file = findFile(terminal, from);
  if (!file)
    throw new UsageError(
      'not_found',
      `The roadmap "${from}" was not found.`,
      "Give its path from this folder or from the vault's root.",
    );
  return readPlan(terminal, file, from);
}

function rowLines({ fate, path, title, changes }: ImportRow): string[] {
  const mark = { create: '+', update: '~', unchanged: '=', failed: '!', archive: '-', left_out: ' ' }[fate];
  return [`${mark} ${path}  (${title})`, ...changes.map(changeLine)];
}
