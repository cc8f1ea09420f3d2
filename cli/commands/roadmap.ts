import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { CoreError, type ImportRow, type Problem } from '../../bridge/core';
import { fill, reasonOf } from '../disk/files';
import { changeLine, problemLines } from '../output';
import { Terminal, examples } from '../terminal';
import { UsageError } from '../usage-error';

interface Options {
  from: string;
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
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('--verbose', 'list every topic: + created, ~ updated, = unchanged, ! failed')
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
  const inFile = (problem: Problem): Problem =>
    problem.path || !problem.line ? problem : { ...problem, path: options.from };
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal
    .run((palee) => palee.previewImport(bytes, path.basename(options.from)))
    .catch((error: unknown) => {
      if (error instanceof CoreError && error.failure.problem.kind === 'usage')
        error.failure.problem.path ??= options.from;
      throw error;
    });
  const rows = () => terminal.core.palee.importRows([], 0, preview.total);
  const [errors, warnings] = [preview.errors.map(inFile), preview.warnings.map(inFile)];
  const data = () => ({
    dry_run: options.dryRun ?? false,
    recovery,
    ...preview,
    errors,
    warnings,
    rows: output.isJson ? rows() : [],
  });

  output.problems('Warning:', warnings);
  if (errors[0]) {
    output.warn([...errors.flatMap((error) => problemLines('Error:', error)), preview.summary]);
    return output.finish({ ...data(), error: errors[0] }, preview.exit_code);
  }
  if (!output.isJson) {
    const listed = options.verbose
      ? rows()
      : terminal.core.palee.importRows(['create', 'update'], 0, ROWS_SHOWN);
    const unlisted = options.verbose ? 0 : preview.counts.create + preview.counts.update - listed.length;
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
  output.receipt(await terminal.run((palee) => palee.importRoadmap()), data());
}

function readRoadmap(terminal: Terminal, from: string): Uint8Array {
  const file = [path.resolve(from), path.resolve(terminal.root, from)].find((each) => fs.existsSync(each));
  if (!file)
    throw new UsageError(
      `The roadmap "${from}" was not found.`,
      "Give its path from this folder or from the vault's root.",
    );
  const limit = terminal.core.bindings.fileLimit();
  let handle: number | undefined;
  try {
    handle = fs.openSync(file, 'r');
    // The core refuses by length, so a file that is too large need not be read.
    return fs.fstatSync(handle).size > limit
      ? new Uint8Array(limit + 1)
      : fill(Buffer.allocUnsafe(limit + 1), handle);
  } catch (error) {
    throw new UsageError(`The roadmap "${from}" could not be read: ${reasonOf(error)}.`);
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

function rowLines({ fate, path, title, changes }: ImportRow): string[] {
  const mark = { create: '+', update: '~', unchanged: '=', failed: '!' }[fate];
  return [`${mark} ${path}  (${title})`, ...changes.map(changeLine)];
}
