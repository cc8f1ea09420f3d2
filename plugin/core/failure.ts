// What a failed call has to say.
import { CoreError, isFailure, type Problem } from '../../bridge/core';

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof CoreError) return thrown.failure.problem;
  if (isFailure(thrown)) return thrown.problem;
  return { kind: 'io', code: 'unexpected', message: messageOf(thrown), path: null, line: null, hint: null };
}
