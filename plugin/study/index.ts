// Registers the study loop.
import type PaleePlugin from '../main';

export function registerStudy(_plugin: PaleePlugin): void {}
