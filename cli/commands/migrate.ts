import type { Command } from 'commander';
import { Terminal, examples } from '../terminal';

export function addMigrate(program: Command): void {
  program
    .command('migrate')
    .description('check that every topic has the current schema')
    .addHelpText('after', examples('migrate', 'migrate --json'))
    .action(async (_options: object, command: Command) => migrate(await Terminal.open(command)));
}

async function migrate(terminal: Terminal): Promise<void> {
  const { output } = terminal;
  output.say(['Scanning vault for PALEE schema versions...', '']);
  const report = await terminal.run((palee) => palee.checkSchema());
  const notes = (amount: number) => `${amount} ${amount === 1 ? 'note' : 'notes'}`;
  output.say(`Schema v1: ${notes(report.schema_v1)}`);
  for (const [heading, problems] of [
    ['Unrecognized schema', report.unrecognized],
    ['Unreadable', report.unreadable],
  ] as const) {
    if (problems.length > 0) output.say(`${heading}: ${notes(problems.length)}`);
    output.problems('!', problems);
  }
  output.say(['', `${report.exit_code === 0 ? '✓' : '✗'} ${report.summary}`]);
  output.finish(report, report.exit_code);
}
