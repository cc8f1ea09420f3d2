import { type Command, InvalidArgumentError } from 'commander';
import type {
  AdoptRequest,
  AdoptionCounts,
  AdoptionFate,
  AdoptionPreview,
  AdoptionRow,
} from '../../bridge/core';
import type { Output } from '../output';
import { Terminal, examples, repeated } from '../terminal';

interface Options {
  all?: boolean;
  difficulty?: string;
  dependsOn?: string[];
  include?: string[];
  exclude?: string[];
  tag?: string[];
  where?: string[];
  linkedFrom?: string[];
  includeSpecial?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
  yes?: boolean;
}

const FATES: Record<AdoptionFate & keyof AdoptionCounts, [mark: string, label: string]> = {
  adopt: ['+', 'to adopt'],
  already_topic: ['=', 'already a topic'],
  excluded: ['-', 'left out by a pattern'],
  set_aside: [
    '-',
    'set aside (templates, drawings, boards, roadmaps, copies, excluded files; see --include-special)',
  ],
  unticked: ['-', 'unticked'],
  untagged: ['~', 'left out by tag'],
  unmatched: ['~', 'left out by property or hub note'],
  attention: ['!', 'in need of attention, left alone'],
};

export function addAdopt(program: Command): void {
  program
    .command('adopt')
    .description('make a note, a folder or the whole vault into topics')
    .argument('[path...]', "a note or a folder, from the vault's root")
    .option('--all', 'adopt the whole vault')
    .option('--difficulty <level>', 'beginner, intermediate, advanced, or 1 to 5')
    .option('--depends-on <ids>', 'prerequisites of one note, with commas between them', repeated)
    .option('--include <patterns>', 'only notes that match one of these', filter)
    .option('--exclude <patterns>', 'no notes that match one of these', repeated)
    .option('--tag <tags>', 'only notes with one of these tags', filter)
    .option('--where <property=value>', 'only notes with this property or inline field', filter)
    .option('--linked-from <note>', 'only notes that this hub note links to', filter)
    .option('--include-special', 'also templates, drawings, boards, roadmaps, copies and excluded files')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('--verbose', 'list each note: + adopted, = a topic, - left out, ~ no match, ! needs attention')
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples(
        'adopt Algorithms/Recursion.md --difficulty advanced --depends-on T-basics',
        'adopt Linux --include "0[1-4]-*,lab-*" --exclude solutions/ --dry-run --verbose',
        'adopt --all --tag type/concept -y',
        'adopt --where course=Physics',
      ),
    )
    .action(async (paths: string[], options: Options, command: Command) =>
      adopt(await Terminal.open(command), paths, options),
    );
}

/** An unset shell variable must not widen a filter to the whole vault. */
function filter(value: string, earlier?: string[]): string[] {
  if (value.trim() === '') throw new InvalidArgumentError('It is empty.');
  return repeated(value, earlier);
}

async function adopt(terminal: Terminal, paths: string[], options: Options): Promise<void> {
  const { output } = terminal;
  const request: AdoptRequest = {
    paths: paths.map((path) => terminal.pathArgument(path)),
    all: options.all ?? false,
    include: options.include ?? [],
    exclude: options.exclude ?? [],
    tags: options.tag ?? [],
    properties: options.where ?? [],
    hubs: (options.linkedFrom ?? []).map((note) => terminal.pathArgument(note)),
    include_special: options.includeSpecial ?? false,
    difficulty: options.difficulty ?? null,
    depends_on: options.dependsOn ?? null,
  };
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const preview = await terminal.run((palee) => palee.previewAdoption(request));
  const rows = (...fates: AdoptionFate[]) => terminal.core.palee.adoptionRows(fates, 0, preview.total);
  const data = () => ({
    dry_run: options.dryRun ?? false,
    recovery,
    ...preview,
    rows: output.isJson ? rows() : [],
  });

  const shown = output.isJson ? [] : options.verbose ? rows() : rows('attention');
  output.say(shown.flatMap((row) => rowLines(row, output)));
  output.say(previewLines(preview));
  output.problems('Warning:', preview.warnings);
  if (options.dryRun || preview.counts.adopt === 0) {
    output.say(options.dryRun ? 'This was a dry run: nothing was changed.' : 'Nothing to adopt.');
    return output.finish(data());
  }
  const question = 'Adopt them? Their modification dates will change.';
  if (!preview.one_note && !(await terminal.confirm(question, options.yes))) return;

  const receipt = await terminal.run((palee) => palee.adopt(preview.id));
  output.receipt(receipt, data());
}

function rowLines({ path, fate, title, reason, problem }: AdoptionRow, output: Output): string[] {
  const [mark] = FATES[fate];
  if (problem) return output.linesOnce(mark, problem);
  return [`${mark} ${path}  ${reason ? `(${reason})` : `as "${title}"`}`];
}

function previewLines({ one_note: note, counts, summary }: AdoptionPreview): string[] {
  if (note && counts.adopt > 0) {
    return [
      `Title:       ${note.title}`,
      `Difficulty:  ${note.difficulty}`,
      ...note.prerequisites.map(
        ({ reference, title }) => `Needs:       ${title ? `${title} (${reference})` : reference}`,
      ),
      ...note.replaces.map((change) => `Replaces:    ${change.key}: ${change.old}`),
    ];
  }
  const fates = (Object.keys(FATES) as AdoptionFate[]).filter((fate) => counts[fate] > 0);
  return [summary, ...fates.map((fate) => `${String(counts[fate]).padStart(7)} ${FATES[fate][1]}`)];
}
