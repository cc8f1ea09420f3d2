import type { Command } from 'commander';
import { addCourses } from './courses';
import { addDepend } from './depend';
import { addDraft } from './draft';
import { addExport } from './export';
import { addPath } from './path';
import { addStart } from './start';
import { addSuggest } from './suggest';

export const courseCommands: ((program: Command) => void)[] = [
  addCourses,
  addStart,
  addSuggest,
  addDepend,
  addDraft,
  addExport,
  addPath,
];
