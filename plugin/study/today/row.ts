// One topic in a list of Today, with what can be done about it.
import { Menu } from 'obsidian';
import type { RoundStart, RowLimits, TodayRow } from '../../../bridge/core';
import type { Context } from '../../context';
import { addLink, namesNote, openNote } from '../../ui/note-link';
import { assessTopic, setStatus, study } from '../actions';
import { addButton, addMenuButton } from '../../ui/controls';

export type ListName = keyof RowLimits;

export interface RowOptions {
  context: Context;
  list: ListName;
  /** For the queue that follows when a topic is studied from this row. */
  start: RoundStart;
}

export function drawRow(parent: HTMLElement, row: TodayRow, { context, list, start }: RowOptions): void {
  const review = (topic: string) => study(context, { topic, ...start });
  const isQueued = list === 'reviews_due' || list === 'ready_to_learn';
  const rowEl = parent.createEl('li', { cls: 'palee-topic', attr: { 'data-path': row.path } });
  rowEl.toggleClass('mod-queued', isQueued);
  rowEl.toggleClass('mod-namesake', Boolean(row.place));
  const lineEl = rowEl.createDiv('palee-topic-line');
  const open = (event: MouseEvent) =>
    isQueued ? review(row.path) : openNote(context.app, row.path, { event });
  const mainEl = addButton(lineEl, '', open, 'palee-topic-main');
  mainEl.createSpan({ cls: 'palee-topic-title', text: row.title });
  const detailEl = mainEl.createSpan('palee-topic-detail');
  detailEl.createSpan({ text: row.place ? `${row.place} · ${row.detail}` : row.detail });
  if (row.estimate) {
    const estimateEl = detailEl.createSpan({ cls: 'palee-topic-estimate', text: ` · ${row.estimate}` });
    estimateEl.title = 'Your estimated chance of recalling it today';
  }

  if (list === 'in_progress' || list === 'slipping')
    addButton(lineEl, 'Assess', () => assessTopic(context, row.path), 'palee-small');
  if (list === 'paused')
    addButton(lineEl, 'Resume', () => setStatus(context, [row.path], 'resume'), 'palee-small');
  addMenuButton(lineEl, () => menuOf(context, row.path)).addClass('palee-topic-more');
  rowEl.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    menuOf(context, row.path).showAtMouseEvent(event);
  });

  if (list !== 'blocked') return;
  const waysEl = rowEl.createDiv('palee-topic-ways');
  const first = row.start_with;
  if (first?.state === 'in_progress') {
    const link = addLink(waysEl, `Assess ${first.title}`, () => void assessTopic(context, first.path));
    namesNote(link, first.path);
  } else if (first) {
    const link = addLink(waysEl, `Start with ${first.title}`, () => void review(first.path));
    namesNote(link, first.path);
  }
  addLink(waysEl, 'Study anyway', () => void review(row.path)).addClass('mod-muted');
}

/** The note's file menu: the topic actions, and what Obsidian and other plugins add. */
function menuOf({ app }: Context, path: string): Menu {
  const menu = new Menu().addItem((item) =>
    item
      .setSection('open')
      .setTitle('Open note')
      .setIcon('file-text')
      .onClick((event) => openNote(app, path, { event })),
  );
  const file = app.vault.getFileByPath(path);
  if (file) app.workspace.trigger('file-menu', menu, file, 'palee-today');
  return menu;
}
