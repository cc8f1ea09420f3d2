// One note in the preview of a batch: its tick, its fate and reason, and the lines that it will get.
import { setIcon, type App } from 'obsidian';
import type { AdoptionFate, AdoptionRow, Problem } from '../../bridge/core';
import { addLink, canOpen, openNote } from '../ui/note-link';
import { drawNoteName } from '../ui/note-row';
import { drawProblem } from '../ui/problems';
import { drawAddedLines } from './added-lines';

/** What a row needs from its dialog. Rows come and go as the list scrolls, so they keep nothing themselves. */
export interface RowOwner {
  app: App;
  /** The adopted folder's path, which the rows leave out. */
  prefix: string;
  unticked: ReadonlySet<string>;
  /** The notes that are opened, each with its lines or the reason why it has none. */
  expanded: ReadonlyMap<string, string[] | Problem>;
  tick(path: string, isTicked: boolean): void;
  toggle(path: string): void;
  onOpenNote(): void;
}

const ICONS: Partial<Record<AdoptionFate, string>> = {
  already_topic: 'graduation-cap',
  excluded: 'minus',
  untagged: 'minus',
  unmatched: 'minus',
  set_aside: 'minus',
  attention: 'triangle-alert',
};

export function drawAdoptionRow(owner: RowOwner, row: AdoptionRow, el: HTMLElement): void {
  el.setAttrs({ 'data-fate': row.fate, 'data-path': row.path });
  const line = el.createDiv('palee-row');
  const icon = ICONS[row.fate];
  if (!icon) return drawChoice(owner, row, line, el.createDiv('palee-row-detail'));
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), icon);
  drawNoteName(main, row.path, owner.prefix);
  if (!row.problem) return void line.createDiv({ cls: 'palee-row-reason', text: row.reason });

  const { message, hint, line: at } = row.problem;
  const detail = el.createDiv('palee-row-detail');
  detail.createDiv({ text: message });
  if (hint) detail.createDiv({ cls: 'palee-problem-hint', text: hint });
  if (!canOpen(owner.app, row.path)) return;
  addLink(line.createDiv('palee-row-reason'), at ? `Open at line ${at}` : 'Open', (event) => {
    void openNote(owner.app, row.path, { line: at, event });
    owner.onOpenNote();
  });
}

function drawChoice(
  owner: RowOwner,
  { path, title, is_retitled, reason }: AdoptionRow,
  line: HTMLElement,
  detail: HTMLElement,
): void {
  const label = line.createEl('label', 'palee-row-main');
  const box = label.createEl('input', { type: 'checkbox' });
  box.checked = !owner.unticked.has(path);
  box.addEventListener('change', () => owner.tick(path, box.checked));
  drawNoteName(label, path, owner.prefix);
  line.createDiv({ cls: 'palee-row-reason', text: reason || (is_retitled ? `as “${title}”` : '') });

  const button = line.createEl('button', {
    cls: 'clickable-icon',
    attr: { 'aria-label': 'Show the lines that will be added' },
  });
  setIcon(button, 'chevron-down');
  button.addEventListener('click', () => owner.toggle(path));
  const lines = owner.expanded.get(path);
  button.setAttr('aria-expanded', lines !== undefined);
  if (Array.isArray(lines)) drawAddedLines(detail, lines);
  else if (lines) drawProblem(owner.app, detail, { ...lines, path: null });
}
