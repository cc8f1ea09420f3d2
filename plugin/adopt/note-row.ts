// One note in the preview of a batch: its tick, its fate and reason, and the lines that it will get.
import { setIcon, type App } from 'obsidian';
import type { AdoptionFate, AdoptionRow, Problem } from '../../bridge/core';
import { addLink, canOpen, openNote } from '../ui/note-link';
import { drawNoteName } from '../ui/note-row';
import { drawProblem } from '../ui/problems';
import { drawAddedLines } from './added-lines';

/** What a row needs from its dialog. Rows come and go as the list scrolls, so they keep nothing themselves. */
export interface RowContext {
  app: App;
  /** The part of each path that goes without saying. */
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
  set_aside: 'minus',
  attention: 'triangle-alert',
};

export function drawAdoptionRow(context: RowContext, row: AdoptionRow, el: HTMLElement): void {
  el.setAttrs({ 'data-fate': row.fate, 'data-path': row.path });
  const line = el.createDiv('palee-row');
  const icon = ICONS[row.fate];
  if (!icon) return drawChoice(context, row, line, el.createDiv('palee-row-detail'));
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), icon);
  drawNoteName(main, row.path, context.prefix);
  if (!row.problem) return void line.createDiv({ cls: 'palee-row-reason', text: row.reason });

  const { message, hint, line: at } = row.problem;
  const detail = el.createDiv('palee-row-detail');
  detail.createDiv({ text: message });
  if (hint) detail.createDiv({ cls: 'palee-problem-hint', text: hint });
  if (!canOpen(context.app, row.path)) return;
  addLink(line.createDiv('palee-row-reason'), at ? `Open at line ${at}` : 'Open', (event) => {
    void openNote(context.app, row.path, { line: at, event });
    context.onOpenNote();
  });
}

function drawChoice(
  context: RowContext,
  { path, reason }: AdoptionRow,
  line: HTMLElement,
  detail: HTMLElement,
): void {
  const label = line.createEl('label', 'palee-row-main');
  const box = label.createEl('input', { type: 'checkbox' });
  box.checked = !context.unticked.has(path);
  box.addEventListener('change', () => context.tick(path, box.checked));
  drawNoteName(label, path, context.prefix);
  line.createDiv({ cls: 'palee-row-reason', text: reason });

  const button = line.createEl('button', {
    cls: 'clickable-icon',
    attr: { 'aria-label': 'Show the lines that will be added' },
  });
  setIcon(button, 'chevron-down');
  button.addEventListener('click', () => context.toggle(path));
  const lines = context.expanded.get(path);
  button.setAttr('aria-expanded', lines !== undefined);
  if (Array.isArray(lines)) drawAddedLines(detail, lines);
  else if (lines) drawProblem(context.app, detail, { ...lines, path: null });
}
