// A row that names a note and says what will become of it.
import { setIcon } from 'obsidian';

/** Gives the place for details below the row. */
export function drawNoteRow(el: HTMLElement, path: string, icon: string, fate = ''): HTMLElement {
  el.setAttr('data-path', path);
  const line = el.createDiv('palee-row');
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), icon);
  const start = path.lastIndexOf('/') + 1;
  main.createSpan({ cls: 'palee-row-name', text: path.slice(start).replace(/\.md$/i, '') });
  main.createSpan({ cls: 'palee-row-folder', text: path.slice(0, Math.max(0, start - 1)) });
  line.createDiv({ cls: 'palee-row-reason', text: fate });
  return el.createDiv('palee-row-detail');
}
