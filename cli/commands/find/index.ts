import type { Command } from 'commander';
import { addCreateTopic } from './create-topic';
import { addFind } from './find';

export const findCommands: ((program: Command) => void)[] = [addFind, addCreateTopic];
