import type { Command } from 'commander';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';
import { Terminal, examples } from '../../terminal';
import { suggestionLines } from './suggest';

interface Options extends ScopeOptions {
  withLinked?: boolean;
  orderOnly?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export function addStart(program: Command): void {
  withScope(program.command('start'))
    .description('make notes into a course with an order and prerequisites, or add its new notes')
    .argument('<name>', 'one that "palee courses" lists, or any name together with a scope')
    .option('--with-linked', 'take in the notes that its own link to')
    .option('--order-only', 'add no prerequisites')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option('-y, --yes', 'do not ask')
    .addHelpText('after', examples('start Physics', 'start OS --where course=CS2106 --with-linked'))
    .action(async (name: string, options: Options, command: Command) =>
      start(await Terminal.open(command), name, options),
    );
}

async function start(terminal: Terminal, typed: string, options: Options): Promise<void> {
  const { output } = terminal;
  const recovery = options.dryRun ? undefined : await terminal.recover();
  const asked = { name: typed, scope: scopeOf(terminal, options), with_linked: options.withLinked };
  const { name, scope, with_linked, rows: all } = await terminal.run((palee) => palee.courseNotes(asked));
  const rows = all.filter(({ is_linked }) => with_linked || !is_linked);
  const ticked = rows.filter(({ is_ticked }) => is_ticked).map(({ path }) => path);
  output.say(rows.map(({ path, reason }) => (reason ? `- ${path}  (${reason})` : `+ ${path}`)));
  if (rows.length < all.length) {
    output.say(`They link to ${all.length - rows.length} more, which --with-linked takes in.`);
  }

  const proposal = await terminal.run((palee) => palee.proposeCourse({ name, scope, with_linked }, ticked));
  const suggestions = proposal.suggestions.filter(({ likely }) => likely && !options.orderOnly);
  // The likely ones come first, so these are their places in the proposal.
  const accepted = Uint32Array.from(suggestions.keys());
  const { summary } = terminal.core.palee.proposedMap(proposal.id, accepted);
  const data = { dry_run: options.dryRun ?? false, recovery, name, summary, rows, suggestions };
  output.say([...suggestions.flatMap(suggestionLines), summary]);
  if (options.dryRun) output.say('This was a dry run: nothing was changed.');
  if (options.dryRun || proposal.notes === 0) return output.finish(data);
  if (!(await terminal.confirm(proposal.is_started ? 'Add them?' : `Start ${name}?`, options.yes))) return;

  const { receipt, first } = await terminal.run((palee) => palee.startCourse(proposal.id, accepted));
  output.receipt(receipt, { ...data, first });
  if (first) output.say(`To begin: ${terminal.command('next --track {NAME}', name)}`);
  if (first && !proposal.is_started)
    output.say(`If you know some of it: ${terminal.command('placement --track {NAME}', name)}`);
}
