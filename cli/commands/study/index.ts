import type { Command } from 'commander';

export const studyCommands: ((program: Command) => void)[] = [];
