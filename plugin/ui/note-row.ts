// A row that names a note and says what will become of it.
import { setIcon } from 'obsidian';

/** `prefix` is left off the folder that is shown. `title` stands in for the file's name. */
export function drawNoteName(el: HTMLElement, path: string, prefix = '', title?: string | null): void {
  const start = path.lastIndexOf('/') + 1;
  el.createSpan({ cls: 'palee-row-name', text: title ?? path.slice(start).replace(/\.md$/i, '') });
  el.createSpan({ cls: 'palee-row-folder', text: path.slice(prefix.length, Math.max(0, start - 1)) });
}

/** Gives the place for details below the row. */
export function drawNoteRow(el: HTMLElement, path: string, icon: string, fate = ''): HTMLElement {
  el.setAttr('data-path', path);
  const line = el.createDiv('palee-row');
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), icon);
  drawNoteName(main, path);
  line.createDiv({ cls: 'palee-row-reason', text: fate });
  return el.createDiv('palee-row-detail');
}
