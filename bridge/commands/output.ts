// Prints either text for a person or one JSON value for a program.
import type { Failure, Problem, Receipt } from '../core';

/** Control characters in a title or a path would otherwise drive the terminal or forge a line. */
export function printable(text: string): string {
  const escape = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escape);
}

export function problemLines(mark: string, { path, line, message, hint }: Problem): string[] {
  const place = path ? `${path}${line ? `:${line}` : ''}: ` : line ? `line ${line}: ` : '';
  return [`${mark} ${place}${message}`, ...(hint ? [`${' '.repeat(mark.length)} ${hint}`] : [])];
}

export type Stream = 'out' | 'error';

export abstract class Output {
  private readonly told = new Set<string>();

  constructor(readonly isJson: boolean) {}

  /** Prints nothing with --json. */
  say(lines: string | string[]): void {
    this.write('out', [lines].flat());
  }

  /** Like `say`, but on standard error. */
  warn(lines: string | string[]): void {
    this.write('error', [lines].flat());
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

  /** Ends every command, and prints `data` with --json. */
  finish(data: object, exitCode = 0): void {
    if (this.isJson) this.print('out', this.toJson({ ok: exitCode === 0, ...data, exit_code: exitCode }));
  }

  /** Ends a command that changed notes. */
  receipt(receipt: Receipt, data: object = {}, wayBack = 'To take it back: palee undo'): void {
    this.problems('!', receipt.problems);
    this.say(receipt.message + ((receipt.operation ?? receipt.redo) ? ` ${wayBack}` : ''));
    this.finish({ ...data, ...receipt }, receipt.exit_code);
  }

  fail({ problem, exit_code }: Failure, data: object = {}): void {
    this.warn(problemLines('Error:', problem));
    this.finish({ ...data, error: problem }, exit_code);
  }

  protected toJson(value: object): string {
    return JSON.stringify(value);
  }

  /** `text` lacks its last line end. */
  protected abstract print(stream: Stream, text: string): void;

  private write(stream: Stream, lines: string[]): void {
    if (!this.isJson && lines.length > 0) this.print(stream, lines.map(printable).join('\n'));
  }
}
