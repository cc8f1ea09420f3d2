// The commands of the study loop.
import type { Command } from 'commander';
import { addAssess, addKnow } from './assess';
import { addExam } from './exam';
import { addProgress } from './progress';
import { addPostpone, addReview } from './review';
import { addSession } from './session';
import { addStatus } from './status';
import { addStuck } from './stuck';
import { addNext, addPlan } from './today';

export const studyCommands: ((program: Command) => void)[] = [
  addNext,
  addPlan,
  addReview,
  addAssess,
  addKnow,
  addStatus,
  addPostpone,
  addStuck,
  addExam,
  addSession,
  addProgress,
];
