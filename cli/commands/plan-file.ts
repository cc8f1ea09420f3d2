// Reads the file of a roadmap or a plan, which may lie outside the vault.
import fs from 'node:fs';
import path from 'node:path';
import { CoreError, type Problem } from '../../bridge/core';
import { fill, reasonOf } from '../disk/files';
import type { Terminal } from '../terminal';
import { UsageError } from '../usage-error';

/** From this folder, or else from the vault's root. */
export function findFile(terminal: Terminal, given: string): string | undefined {
  return [path.resolve(given), path.resolve(terminal.root, given)].find((each) => fs.existsSync(each));
}

/** `file` is a path, or 0 for standard input. `given` is its name in a message. */
export function readPlan(terminal: Terminal, file: string | 0, given: string): Uint8Array {
  const limit = terminal.core.bindings.fileLimit();
  let handle: number | undefined;
  try {
    if (file === 0) return fs.readFileSync(0);
    handle = fs.openSync(file, 'r');
    // The core refuses by length, so a file that is too large need not be read.
    return fs.fstatSync(handle).size > limit
      ? new Uint8Array(limit + 1)
      : fill(Buffer.allocUnsafe(limit + 1), handle);
  } catch (error) {
    throw new UsageError('disk_failed', `The roadmap "${given}" could not be read: ${reasonOf(error)}.`);
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}

/** The core knows a file's lines, but not its path. */
export function inFile(given: string): (problem: Problem) => Problem {
  return (problem) => (problem.path || !problem.line ? problem : { ...problem, path: given });
}

export function failInFile(given: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof CoreError && error.failure.problem.kind === 'usage')
      error.failure.problem.path ??= given;
    throw error;
  };
}
