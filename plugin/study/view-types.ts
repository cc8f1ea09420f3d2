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
  exam: 'graduation-cap',
  recall: 'activity',
  narrow: 'list-filter',
  stuck: 'life-buoy',
};

export const STATUS_CHANGES = {
  pause: { verb: 'Pause', icon: 'pause' },
  skip: { verb: 'Skip', icon: 'archive' },
  resume: { verb: 'Resume', icon: 'play' },
};
