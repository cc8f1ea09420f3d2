import type { Command } from 'commander';
import { addDepend } from './depend';
import { addDraft } from './draft';
import { addExport } from './export';
import { addPath } from './path';

export const courseCommands: ((program: Command) => void)[] = [addDepend, addDraft, addExport, addPath];
