// One entry in the preview of an import: its fate, and for an update the old and new values.
import { setIcon, type App } from 'obsidian';
import type { ImportFate, ImportRow } from '../../bridge/core';
import { drawFieldChanges } from '../ui/field-changes';
import { drawProblem } from '../ui/problems';

const FATES: Record<ImportFate, [icon: string, label: string]> = {
  create: ['file-plus', 'New note'],
  update: ['pencil', 'Update'],
  unchanged: ['check', 'Unchanged'],
  failed: ['triangle-alert', 'Will fail'],
};

export function drawTopicRow(app: App, row: ImportRow, el: HTMLElement, onOpen: () => void): void {
  const [icon, label] = FATES[row.fate];
  el.setAttrs({ 'data-fate': row.fate, 'data-path': row.path });
  const line = el.createDiv('palee-row');
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), icon);
  main.createSpan({ cls: 'palee-row-name', text: row.title });
  main.createSpan({ cls: 'palee-row-folder', text: row.path });
  line.createDiv({ cls: 'palee-row-reason', text: label });
  const detail = el.createDiv('palee-row-detail');
  if (row.problem) drawProblem(app, detail, row.problem, { onOpen });
  else if (row.changes.length > 0) drawFieldChanges(detail, row.changes);
}
