// How many rows of each list Today asks for.
import type { RowLimits } from '../../../bridge/core';

export type ListName = keyof RowLimits;

/** For those who need only the counts, or the next topic. */
export const NO_ROWS: Record<ListName, number> = {
  reviews_due: 0,
  ready_to_learn: 0,
  in_progress: 0,
  blocked: 0,
  paused: 0,
};

export const FIRST_ROWS: Record<ListName, number> = {
  reviews_due: 8,
  ready_to_learn: 8,
  in_progress: 5,
  blocked: 5,
  paused: 5,
};

export const MORE_ROWS = 20;
