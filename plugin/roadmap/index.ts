// Registers roadmap import.
import type PaleePlugin from '../main';

export function registerRoadmap(_plugin: PaleePlugin): void {}
