// The lines that adoption will add to a note.
import type { NamedReference } from '../../bridge/core';

/** A line that holds ids of `prerequisites` has their titles beside it. */
export function drawAddedLines(
  parent: HTMLElement,
  lines: string[],
  prerequisites: NamedReference[] = [],
): void {
  const el = parent.createDiv('palee-added-lines');
  for (const text of lines) {
    const lineEl = el.createDiv({ text });
    const titles = prerequisites.flatMap(({ reference, title }) =>
      title && text.includes(reference) ? title : [],
    );
    if (titles.length > 0) lineEl.createSpan({ cls: 'palee-added-titles', text: titles.join(', ') });
  }
}
