import type { Code } from '../bridge/core';

/** What the terminal finds wrong with a command before the core is involved. */
export class UsageError extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}
