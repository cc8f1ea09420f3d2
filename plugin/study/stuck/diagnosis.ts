// What PALEE makes of a failure, for the Study tab and for a dialog.
import type { StuckReport, TopicLabel } from '../../../bridge/core';
import type { Context } from '../../context';
import { drawWeakQuestions } from '../../quiz';
import { addLink, editNote, namesNote } from '../../ui/note-link';

export function headingOf({ topic, inferred_with }: StuckReport): string {
  return inferred_with.length > 0 ? 'Check what was inferred with it?' : `Stuck on ${topic.title}?`;
}

/** What taking the advice is called. */
export function detourName({ check_first, detour }: StuckReport): string {
  if (check_first.length > 0) return check_first.length > 1 ? 'Review these first' : 'Review it first';
  return detour.length > 1 ? 'Check these now' : 'Check it now';
}

/** `leave` runs before anything is opened, such as to close a dialog. */
export function drawFindings(
  context: Context,
  parent: HTMLElement,
  report: StuckReport,
  leave?: () => void,
): void {
  const { topic, check_first, inferred_with, detour, missed_questions } = report;
  const el = parent.createDiv('palee-diagnosis');
  const named: (TopicLabel & { reason?: string })[] = [
    ...check_first,
    ...inferred_with.slice(0, detour.length),
  ];
  const listEl = el.createEl('ul', 'palee-suspects');
  for (const { title, path, reason } of named) {
    const rowEl = listEl.createEl('li');
    const link = addLink(rowEl, title, () => {
      leave?.();
      void editNote(context.app, path);
    });
    namesNote(link, path);
    rowEl.createDiv({ cls: 'palee-aside', text: reason ?? 'not checked yet' });
  }
  if (check_first.length > 0)
    el.createDiv({ cls: 'palee-aside', text: `Afterwards you come back to ${topic.title}.` });
  drawWeakQuestions(context, el, missed_questions, { name: topic.path }, leave);
}
