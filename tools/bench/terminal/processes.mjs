// Times whole processes, from their start to their exit.
import { spawnSync } from 'node:child_process';
import { inRoot } from '../../scripts/run.mjs';

function measure(script, args) {
  const command = ['--require', inRoot('tools/bench/terminal/peak-memory.cjs'), script, ...args];
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const time = performance.now() - start;
  if (status !== 0)
    throw error ?? new Error(`"${args.join(' ')}" ended with ${status}: ${stderr.slice(0, 500)}`);
  return { time, peak: Number(/^peak (\d+)$/m.exec(stderr)[1]), stdout };
}

/** The output must fit `expected`, so that a command that did nothing cannot pass for a fast one. */
export function palee(vault, args, expected) {
  const result = measure(inRoot('dist/palee.cjs'), [...args, '--vault', vault]);
  if (expected.test(result.stdout)) return result;
  throw new Error(`"palee ${args.join(' ')}" did not print ${expected}, but: ${result.stdout.slice(-500)}`);
}

export const adoptAll = (vault) => palee(vault, ['adopt', '--all', '-y'], /^Adopted [1-9]/m);

export const baseline = (job, vault) => measure(inRoot('tools/bench/terminal/baseline.cjs'), [job, vault]);

/** So that the next flush does not pay for earlier writes. Windows has no such command, and goes without. */
export function quietDisk() {
  spawnSync('sync');
}
