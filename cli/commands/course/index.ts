import type { Command } from 'commander';

export const courseCommands: ((program: Command) => void)[] = [];
