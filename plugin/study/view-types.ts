// The names under which Obsidian knows the study views, and the icons of what can be done in them.
export const TODAY_VIEW = 'palee-today';
export const REVIEW_VIEW = 'palee-review';
export const PROGRESS_VIEW = 'palee-progress';

export const ICONS = {
  today: 'calendar-check',
  review: 'book-open-check',
  progress: 'chart-column',
  assess: 'gauge',
  known: 'check-check',
  session: 'timer',
  narrow: 'list-filter',
};
