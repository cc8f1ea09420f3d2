// Registers the map, prerequisites, drafts and goals.
import type PaleePlugin from '../main';

export function registerCourse(_plugin: PaleePlugin): void {}
