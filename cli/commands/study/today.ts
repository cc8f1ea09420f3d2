// `palee next` and `palee plan`: what to study today.
import type { Command } from 'commander';
import { next, plan } from '../../../bridge/commands/plan';
import { Terminal, examples } from '../../terminal';
import { type ScopeOptions, scopeOf, withScope } from '../../scope';

interface Options extends ScopeOptions {
  all?: boolean;
  minutes?: string;
}

export function addNext(program: Command): void {
  withScope(program.command('next').description('name the one topic to study now'))
    .option('--all', 'go beyond the daily limits')
    .option('--minutes <number>', 'only what is worth most in this many minutes')
    .addHelpText('after', examples('next', 'next --track Python'))
    .action(run(next));
}

export function addPlan(program: Command): void {
  withScope(program.command('plan').description('list what is due, ready, in progress and locked'))
    .option('--all', 'go beyond the daily limits, and shorten no list')
    .option('--minutes <number>', 'only what is worth most in this many minutes')
    .addHelpText('after', examples('plan', 'plan --minutes 15', 'plan --folder Biology --all', 'plan --json'))
    .action(run(plan));
}

function run(print: typeof plan) {
  return async ({ all = false, minutes, ...names }: Options, command: Command) => {
    const terminal = await Terminal.open(command);
    await print(terminal, { scope: scopeOf(terminal, names), all, minutes });
  };
}
