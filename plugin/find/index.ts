// Registers finding a topic.
import type PaleePlugin from '../main';

export function registerFind(_plugin: PaleePlugin): void {}
