// The lines that adoption will add to a note.
export function drawAddedLines(parent: HTMLElement, lines: string[]): void {
  const el = parent.createDiv('palee-added-lines');
  for (const text of lines) el.createDiv({ text });
}
