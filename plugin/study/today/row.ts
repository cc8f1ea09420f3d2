// One topic in a list of Today, with what can be done about it.
import { Menu } from 'obsidian';
import type { RowLimits, Scope, TodayRow } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink, openNote } from '../../ui/note-link';
import { assessTopic, setPaused, study } from '../actions';
import { addButton, addIconButton } from '../controls';

export type ListName = keyof RowLimits;

export interface RowPlace {
  plugin: PaleePlugin;
  list: ListName;
  /** Of the queue that follows a topic which is studied from here. */
  scope?: Scope;
}

export function drawRow(parent: HTMLElement, row: TodayRow, { plugin, list, scope }: RowPlace): void {
  const review = (topic: string) => study(plugin, { topic, scope });
  const isQueued = list === 'reviews_due' || list === 'ready_to_learn';
  const rowEl = parent.createEl('li', { cls: 'palee-topic', attr: { 'data-path': row.path } });
  rowEl.toggleClass('mod-queued', isQueued);
  const lineEl = rowEl.createDiv('palee-topic-line');
  const open = (event: MouseEvent) =>
    isQueued ? review(row.path) : openNote(plugin.app, row.path, { event });
  const mainEl = addButton(lineEl, '', open, 'palee-topic-main');
  mainEl.createSpan({ cls: 'palee-topic-title', text: row.title });
  mainEl.createSpan({ cls: 'palee-topic-detail', text: row.detail });

  if (list === 'in_progress') addButton(lineEl, 'Assess', () => assessTopic(plugin, row.path), 'palee-small');
  if (list === 'paused') addButton(lineEl, 'Resume', () => setPaused(plugin, row.path, false), 'palee-small');
  addIconButton(lineEl, 'ellipsis', 'More actions', (event) => {
    const { left, bottom } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    menuOf(plugin, row.path).showAtPosition({ x: left, y: bottom }, rowEl.doc);
  }).addClass('palee-topic-more');
  rowEl.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    menuOf(plugin, row.path).showAtMouseEvent(event);
  });

  if (list !== 'blocked') return;
  const waysEl = rowEl.createDiv('palee-topic-ways');
  const first = row.start_with;
  if (first?.state === 'in_progress') {
    addLink(waysEl, `Assess ${first.title}`, () => void assessTopic(plugin, first.path));
  } else if (first) {
    addLink(waysEl, `Start with ${first.title}`, () => void review(first.path));
  }
  addLink(waysEl, 'Study anyway', () => void review(row.path)).addClass('mod-muted');
}

/** The note's own menu, so that it has whatever any feature offers for a topic. */
function menuOf({ app }: PaleePlugin, path: string): Menu {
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
