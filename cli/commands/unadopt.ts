import type { Command } from 'commander';
import type { UnadoptPreview, UnadoptRequest } from '../../bridge/core';
import { Terminal, examples, repeated } from '../terminal';

interface Options {
  also?: string[];
  dryRun?: boolean;
  verbose?: boolean;
  yes?: boolean;
}

export function addUnadopt(program: Command): void {
  program
    .command('unadopt')
    .description("stop tracking a note or a folder, and take PALEE's properties out")
    .argument('<path...>', "a note or a folder, from the vault's root")
    .option('--also <keys>', 'also remove these keys that may be yours, or "all" of them', repeated)
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('--verbose', 'list each note with the keys that go')
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples('unadopt Biology --dry-run --verbose', 'unadopt Biology/Cells.md --also title,difficulty -y'),
    )
    .action(async (paths: string[], options: Options, command: Command) =>
      unadopt(await Terminal.open(command), paths, options),
    );
}

async function unadopt(terminal: Terminal, paths: string[], options: Options): Promise<void> {
  const { output } = terminal;
  const request: UnadoptRequest = {
    paths: paths.map((path) => terminal.pathArgument(path)),
    also: options.also ?? [],
  };
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal.run((palee) => palee.previewUnadopt(request));
  const data = { dry_run: options.dryRun ?? false, recovery, ...preview };
  output.say(previewLines(preview, options));
  if (options.dryRun || preview.topics.length === 0) {
    output.problems('!', preview.problems);
    return output.finish(data);
  }
  if (!(await terminal.confirm('Stop tracking?', options.yes))) return;
  const mayAsk = preview.offered.length > 0 && !options.also && !options.yes;
  if (mayAsk && (await terminal.ask('Also remove the keys that may be yours?'))) request.also = ['all'];
  output.receipt(await terminal.run((palee) => palee.unadopt(request)), data);
}

function previewLines({ summary, topics, offer, dependents }: UnadoptPreview, options: Options): string[] {
  const listed = options.verbose || topics.length === 1 ? topics : [];
  return [
    summary,
    ...listed.map(({ path, removes }) => `- ${path}  (${removes})`),
    ...offer,
    ...dependents.map(({ topic, needs }) => `! ${topic.path} depends on ${needs.join(', ')}`),
  ];
}
