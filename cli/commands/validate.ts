import type { Command } from 'commander';
import type { CheckReport, Finding, Receipt, RepairRequest } from '../../bridge/core';
import { changeLine, printable, problemLines } from '../output';
import { Terminal, examples, repeated } from '../terminal';

interface Options {
  strict?: boolean;
  fix?: boolean;
  keep?: string[];
  remove?: string[];
  yes?: boolean;
}

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check the topics of the vault, and repair what is safe to repair')
    .option('--strict', 'let warnings fail the check too')
    .option('--fix', 'preview the safe repairs, and make them')
    .option('--keep <note>', 'of notes that share an id, the one that keeps it', repeated)
    .option(
      '--remove <prerequisite>',
      'remove a prerequisite that is no topic from all that need it',
      repeated,
    )
    .option('-y, --yes', 'do not ask')
    .addHelpText(
      'after',
      examples(
        'validate --strict',
        'validate --fix',
        'validate --fix --keep Biology/Cells.md -y',
        'validate --remove "Planar graphs"',
      ),
    )
    .action(async (options: Options, command: Command) => validate(await Terminal.open(command), options));
}

async function validate(terminal: Terminal, options: Options): Promise<void> {
  const { output } = terminal;
  const check = () => terminal.run((palee) => palee.checkVault(options.strict ?? false));
  const repairs = options.fix || options.keep || options.remove;
  const recovery = repairs ? await terminal.recover() : undefined;
  let report = await check();
  const receipt = repairs ? await repair(terminal, report, options) : undefined;
  if (receipt) report = await check();

  output.say([...report.findings.flatMap(findingLines), report.summary]);
  if (report.repairable > 0) output.say(`"palee validate --fix" can repair ${report.repairable}.`);
  if (report.findings.some(({ holders }) => holders.length > 0)) {
    output.say(
      '"palee validate --keep NOTE" lets that note keep a shared id, and gives the others new ones.',
    );
  }
  if (report.findings.some(({ missing }) => missing)) {
    output.say('"palee validate --remove NAME" removes a missing prerequisite from all that need it.');
  }
  output.finish({ ...report, recovery, repaired: receipt }, report.exit_code);
}

async function repair(
  terminal: Terminal,
  report: CheckReport,
  options: Options,
): Promise<Receipt | undefined> {
  const { output } = terminal;
  const mayAsk = terminal.isInteractive && options.fix && !options.yes;
  const keep =
    options.keep?.map((path) => terminal.pathArgument(path)) ?? (mayAsk ? await askForKeepers(report) : []);
  const request: RepairRequest = { safe_repairs: options.fix ?? false, keep, remove: options.remove ?? [] };
  const preview = await terminal.run((palee) => palee.previewRepair(request));
  output.problems('!', preview.problems);
  if (preview.repairs.length === 0) return undefined;
  output.say([
    ...preview.repairs.flatMap(({ path, changes }) => [`~ ${path}`, ...changes.map(changeLine)]),
    preview.summary,
  ]);
  if (!(await terminal.confirm('Repair them?', options.yes))) return undefined;
  const receipt = await terminal.run((palee) => palee.repair(request));
  output.say([`${receipt.message} To take it back: palee undo`, '']);
  return receipt;
}

async function askForKeepers({ findings }: CheckReport): Promise<string[]> {
  const { default: select } = await import('@inquirer/select');
  const keepers: string[] = [];
  for (const { holders } of findings.filter((finding) => finding.holders.length > 0 && !finding.repair)) {
    const choices = [
      ...holders.map((path) => ({ name: printable(path), value: path })),
      { name: 'Decide later', value: '' },
    ];
    keepers.push(await select({ message: 'These notes share an id. Which one keeps it?', choices }));
  }
  return keepers.filter(Boolean);
}

function findingLines({ severity, problem, repair }: Finding): string[] {
  const mark = severity === 'error' ? 'Error:' : 'Warning:';
  return problemLines(mark, repair ? { ...problem, hint: `Repair: ${repair}` } : problem);
}
