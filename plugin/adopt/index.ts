// Registers adoption.
import type PaleePlugin from '../main';

export function registerAdopt(_plugin: PaleePlugin): void {}
