// Runs the long commands of a script, side by side where they can, and says how long each took.
import { spawn } from 'node:child_process';
import os from 'node:os';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The step has said what went wrong. */
export class StepFailure extends Error {}

export function failureText([command, ...args], error) {
  const needsRust = error?.code === 'ENOENT' && ['cargo', 'rustc', 'rustup'].includes(command);
  const reason = needsRust ? 'Install Rust with rustup first.' : (error?.message ?? '');
  return `\n${[command, ...args].join(' ')} failed. ${reason}`;
}

/** A `background` step takes only the processor time that others leave, and prints when it has ended. */
export async function step(name, command, { background = false, ...options } = {}) {
  const began = Date.now();
  const stdio = background ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  const child = spawn(command[0], command.slice(1), { cwd: root, stdio, ...options });
  const printed = [];
  if (background && child.pid) {
    os.setPriority(child.pid, Math.min(os.getPriority() + 10, os.constants.priority.PRIORITY_LOW));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => printed.push(bytes));
  }
  const { status, error } = await new Promise((resolve) =>
    child.on('error', (error) => resolve({ error })).on('close', (status) => resolve({ status })),
  );
  process.stdout.write(Buffer.concat(printed));
  if (status !== 0) {
    console.error(failureText(command, error));
    throw new StepFailure(`The step "${name}" failed.`);
  }
  console.log(`[${String(Math.round((Date.now() - began) / 1000)).padStart(4)} s] ${name}`);
}

/** As `Promise.all`, but a failure waits for the rest, so that no command outlives the script. */
export async function together(...promises) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
