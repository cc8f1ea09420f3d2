// The options that narrow a command to one course.
import type { Command } from 'commander';
import type { Scope } from '../../../bridge/core';
import type { Terminal } from '../../terminal';

export const TOPIC = 'an id, a path, a [[link]] or part of a title';

export type ScopeOptions = Pick<Scope, 'track' | 'folder' | 'tag'>;

export function withScope(command: Command): Command {
  return command
    .option('--track <name>', 'only the topics of this roadmap')
    .option('--folder <path>', 'only the topics in this folder')
    .option('--tag <tag>', 'only the topics with this tag');
}

export function scopeOf(terminal: Terminal, { track, folder, tag }: ScopeOptions): Scope {
  return { track, folder: folder && terminal.pathArgument(folder), tag };
}
