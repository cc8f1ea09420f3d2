// The difficulties, as the options of a dropdown.
import type { Difficulty } from '../../bridge/core';

export const DIFFICULTIES: Record<Difficulty, string> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
};
