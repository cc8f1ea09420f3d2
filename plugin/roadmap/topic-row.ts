// One entry in the preview of an import: its tick, its fate, what changes, and the ways to move it.
import { setIcon, type App } from 'obsidian';
import type { ImportFate, ImportRow } from '../../bridge/core';
import { addIconButton } from '../ui/controls';
import { REPEATS } from '../ui/double-click';
import { drawFieldChanges } from '../ui/field-changes';
import { drawProblem } from '../ui/problems';

const LABELS: Record<ImportFate, string> = {
  create: 'New note',
  update: 'Update',
  unchanged: 'Unchanged',
  failed: 'Will fail',
  archive: 'Archive',
  left_out: 'Left out',
};
const ARROWS = [
  { icon: 'chevron-up', label: 'Move up', places: -1 },
  { icon: 'chevron-down', label: 'Move down', places: 1 },
];

/** What a row needs from its dialog. Rows come and go as the list scrolls, so they keep nothing themselves. */
export interface RowOwner {
  app: App;
  /** How many rows can be moved: none while the list is narrowed to one fate. */
  readonly movable: number;
  dragged?: { id: string; index: number };
  tick(id: string, isTicked: boolean): void;
  /** `control` is the number of the row's control that is to keep the focus. */
  move(id: string, from: number, to: number, control: number): void;
  onOpenNote: () => void;
}

export function drawTopicRow(owner: RowOwner, row: ImportRow, el: HTMLElement, index: number): void {
  el.setAttrs({ 'data-fate': row.fate, 'data-path': row.path });
  const line = el.createDiv('palee-row');
  const main = line.createEl('label', 'palee-row-main');
  if (row.fate === 'archive') {
    setIcon(main.createDiv('palee-row-icon'), 'archive');
  } else {
    const box = main.createEl('input', { type: 'checkbox' });
    box.checked = row.fate !== 'left_out';
    box.addEventListener('change', () => owner.tick(row.id, box.checked));
  }
  main.createSpan({ cls: 'palee-row-name', text: row.title });
  main.createSpan({ cls: 'palee-row-folder', text: row.path.replace(/\.md$/i, '') });
  line.createDiv({ cls: 'palee-row-reason', text: LABELS[row.fate] });
  if (owner.movable > 1 && index < owner.movable) makeMovable(owner, row.id, line, index);

  const detail = el.createDiv('palee-row-detail');
  if (row.problem) drawProblem(owner.app, detail, row.problem, { onOpen: owner.onOpenNote });
  else drawChanges(detail, row);
}

/** A note that only gains properties has them folded, so that the list stays easy to scan. */
function drawChanges(el: HTMLElement, { builds_on, changes }: ImportRow): void {
  if (changes.some(({ old }) => old !== null)) return drawFieldChanges(el, changes);
  const needs = builds_on && `Builds on ${builds_on}`;
  if (changes.length === 0) return void (needs && el.createDiv({ cls: 'palee-aside', text: needs }));
  const folded = el.createEl('details');
  const gains = `Gains ${changes.length === 1 ? '1 property' : `${changes.length} properties`}`;
  folded.createEl('summary', { cls: 'palee-aside', text: needs ? `${needs} · ${gains}` : gains });
  drawFieldChanges(folded, changes);
}

function makeMovable(owner: RowOwner, id: string, line: HTMLElement, index: number): void {
  for (const [number, { icon, label, places }] of ARROWS.entries()) {
    const to = index + places;
    const isPossible = to >= 0 && to < owner.movable;
    const button = addIconButton(
      line,
      icon,
      label,
      () => isPossible && owner.move(id, index, to, number + 1),
    );
    button.addClass(REPEATS);
    button.setAttr('aria-disabled', !isPossible);
  }
  line.draggable = true;
  line.addEventListener('dragstart', () => (owner.dragged = { id, index }));
  line.addEventListener('dragend', () => (owner.dragged = undefined));
  line.addEventListener('dragover', (event) => {
    if (!owner.dragged || owner.dragged.index === index) return;
    event.preventDefault();
    line.setAttr('data-drop', owner.dragged.index < index ? 'below' : 'above');
  });
  line.addEventListener('dragleave', () => line.removeAttribute('data-drop'));
  line.addEventListener(
    'drop',
    () => owner.dragged && owner.move(owner.dragged.id, owner.dragged.index, index, 0),
  );
}
