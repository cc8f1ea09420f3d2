import type { Command } from 'commander';

export const findCommands: ((program: Command) => void)[] = [];
