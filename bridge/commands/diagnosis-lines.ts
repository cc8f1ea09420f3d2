// What PALEE makes of a failure, as text.
import type { Diagnosis } from '../core';
import type { AnyTerminal } from './terminal';

const MOST_INFERRED = 20;

export function diagnosisLines(
  terminal: AnyTerminal,
  { diagnosis, check_first, inferred_with, missed_questions }: Diagnosis,
): string[] {
  if (!diagnosis) return [];
  const [first] = check_first;
  return [
    diagnosis,
    ...check_first.map(({ title, reason }) => `  ${title}: ${reason}`),
    ...inferred_with.slice(0, MOST_INFERRED).map(({ title }) => `  ${title}: not checked yet`),
    ...missed_questions.map(({ path, line, excerpt }) => `  ${path}:${line}  ${excerpt}`),
    ...(first ? [`To begin: ${terminal.command('review {TOPIC} 0-5', first.id)}`] : []),
  ];
}
