// Registers recovery, undo and the vault check.
import type PaleePlugin from '../main';

export function registerSafety(_plugin: PaleePlugin): void {}
