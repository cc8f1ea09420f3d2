// What the tests of the study loop do again and again.
import { expect } from 'vitest';
import { openVault } from './safety-steps.js';

export const DUE = 'repetition: 2\ninterval_days: 6\nlast_reviewed_at: 2026-12-26\ndue_at: 2027-01-01\n';

export const topic = (id, lines = '', body = 'My notes.\n') =>
  `---\npalee_id: ${id}\npalee_schema: 1\n${lines}---\n${body}`;

export const button = (place, name) => place.getByRole('button', { name });

/** On the morning of 2027-01-01, with Today open. */
export async function openStudy(files, options = {}) {
  const app = await openVault(files, { now: '2027-01-01T09:00:00Z', timezone: 'UTC', ...options });
  await app.ribbon('Open today');
  return { app, today: app.view('palee-today'), review: app.view('palee-review') };
}

export function expectList(place, list, titles) {
  const rows = place.locator(`[data-list="${list}"] .palee-topic-title`);
  return expect.poll(() => rows.allTextContents()).toEqual(titles);
}

export function onScreen(review, title) {
  return review.getByRole('heading', { name: title, exact: true, level: 1 }).waitFor();
}

export async function answerAll(app, answer) {
  for (const pillar of ['conceptual', 'practical', 'debug', 'feynman']) {
    await app.modal.locator(`[data-pillar="${pillar}"]`).getByRole('radio', { name: answer }).click();
  }
}
