// The options that narrow a command to some of the topics.
import type { Command } from 'commander';
import type { Scope } from '../bridge/core';
import { type Terminal, repeated } from './terminal';

export const SCOPE_OPTIONS = ['course', 'track', 'folder', 'tag', 'where', 'linkedFrom'] as const;

export type ScopeOptions = Partial<Record<(typeof SCOPE_OPTIONS)[number], string[]>>;

export function withScope(command: Command): Command {
  command
    .option('--course <name>', 'only the topics of this course or roadmap; repeat it for several', repeated)
    .option('--track <name>', 'the same as --course', repeated)
    .option('--folder <path>', 'only the topics in this folder; repeat it for several', repeated)
    .option('--tag <tag>', 'only the topics with this tag; repeat it for several', repeated);
  return withPropertiesAndHubs(command);
}

export function withPropertiesAndHubs(command: Command): Command {
  return command
    .option('--where <property=value>', 'only those with this property or inline field; repeatable', repeated)
    .option('--linked-from <note>', 'only those that this hub note links to; repeatable', repeated);
}

export function scopeOf(terminal: Terminal, options: ScopeOptions): Scope {
  const { course, folder, tag, where, linkedFrom } = options;
  const track = course ? [...course, ...(options.track ?? [])] : options.track;
  const paths = (typed?: string[]) =>
    typed?.map((path) => path && terminal.core.palee.spelledFromRoot(terminal.pathArgument(path)));
  return { track, folder: paths(folder), tag, where, linked_from: paths(linkedFrom) };
}
