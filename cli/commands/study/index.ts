// The commands of the study loop.
import type { Command } from 'commander';
import { addAssess, addKnow } from './assess';
import { addNext, addPlan } from './plan';
import { addProgress } from './progress';
import { addPause, addReview } from './review';
import { addSession } from './session';

export const studyCommands: ((program: Command) => void)[] = [
  addNext,
  addPlan,
  addReview,
  addAssess,
  addKnow,
  addPause,
  addSession,
  addProgress,
];
