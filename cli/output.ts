// The terminal's output: standard output and error, and the exit code.
import { Output as AnyOutput, type Stream } from '../bridge/commands/output';
import type { FieldChange } from '../bridge/core';

export { printable, problemLines } from '../bridge/commands/output';

export function changeLine({ key, old, new: now }: FieldChange): string {
  const shown = (value: string | null) => (value === null ? '(none)' : value || '(empty)');
  return `    ${key}: ${shown(old)} → ${shown(now)}`;
}

/** Markdown as indented lines. A tab would be escaped, as every control character is. */
export function markdownLines(markdown: string, first = '  '): string[] {
  return markdown
    .replaceAll('\t', '    ')
    .split('\n')
    .map((line, place) => (place === 0 ? first : ' '.repeat(first.length)) + line);
}

export class Output extends AnyOutput {
  override finish(data: object, exitCode = 0): void {
    process.exitCode = exitCode;
    super.finish(data, exitCode);
  }

  protected override toJson(value: object): string {
    return JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0);
  }

  protected print(stream: Stream, text: string): void {
    (stream === 'out' ? process.stdout : process.stderr).write(`${text}\n`);
  }
}
