// Prints either text for a person or one JSON value for a program.
import type { Failure, FieldChange, Problem, Receipt } from '../bridge/core';

/** Control characters in a title or a path would otherwise drive the terminal or forge a line. */
export function printable(text: string): string {
  const escape = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escape);
}

export function problemLines(mark: string, { path, line, message, hint }: Problem): string[] {
  const place = path ? `${path}${line ? `:${line}` : ''}: ` : line ? `line ${line}: ` : '';
  return [`${mark} ${place}${message}`, ...(hint ? [`${' '.repeat(mark.length)} ${hint}`] : [])];
}

export function changeLine({ key, old, new: now }: FieldChange): string {
  const shown = (value: string | null) => (value === null ? '(none)' : value || '(empty)');
  return `    ${key}: ${shown(old)} → ${shown(now)}`;
}

export class Output {
  private readonly told = new Set<string>();

  constructor(readonly isJson: boolean) {}

  /** Prints nothing with --json. */
  say(lines: string | string[]): void {
    this.write(process.stdout, [lines].flat());
  }

  /** Like `say`, but on standard error. */
  warn(lines: string | string[]): void {
    this.write(process.stderr, [lines].flat());
  }

  problems(mark: string, problems: Problem[]): void {
    this.say(problems.flatMap((problem) => this.linesOnce(mark, problem)));
  }

  /** None the second time, since a receipt repeats the problems of its preview. */
  linesOnce(mark: string, problem: Problem): string[] {
    const lines = problemLines(mark, problem);
    const text = lines.join('\n');
    if (this.told.has(text)) return [];
    this.told.add(text);
    return lines;
  }

  /** Ends every command: sets the exit code, and prints `data` with --json. */
  finish(data: object, exitCode = 0): void {
    process.exitCode = exitCode;
    if (!this.isJson) return;
    const json = JSON.stringify(
      { ok: exitCode === 0, ...data, exit_code: exitCode },
      null,
      process.stdout.isTTY ? 2 : 0,
    );
    process.stdout.write(`${json}\n`);
  }

  /** Ends a command that changed notes. */
  receipt(receipt: Receipt, data: object = {}): void {
    this.problems('!', receipt.problems);
    this.say(receipt.message + (receipt.operation ? ' To take it back: palee undo' : ''));
    this.finish({ ...data, ...receipt }, receipt.exit_code);
  }

  fail({ problem, exit_code }: Failure, data: object = {}): void {
    this.warn(problemLines('Error:', problem));
    this.finish({ ...data, error: problem }, exit_code);
  }

  private write(stream: NodeJS.WriteStream, lines: string[]): void {
    if (!this.isJson && lines.length > 0) stream.write(`${lines.map(printable).join('\n')}\n`);
  }
}
