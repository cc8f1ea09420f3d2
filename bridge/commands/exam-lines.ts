// An exam's standing, as the commands print it.
import type { ExamReport } from '../core';
import { problemLines } from './output';
import type { AnyTerminal } from './terminal';

export function examLines(terminal: AnyTerminal, exam: ExamReport): string[] {
  const { name, when, on, detail, verdict, minutes_needed: needed, problem } = exam;
  const mend = needed && terminal.command('exam set {NAME} --minutes {N}', name, String(needed));
  return [
    `${name} is ${when}, on ${on}.`,
    `  ${detail}`,
    `  ${verdict}${mend ? ` To give it that: ${mend}` : ''}`,
    ...(problem ? problemLines('  !', problem) : []),
  ];
}
