// The card at the top of Today: what there is to do, how long it takes, and the button that starts it.
import { Menu, setIcon } from 'obsidian';
import type { Today } from '../../../bridge/core';
import { chooseFolderToAdopt } from '../../adopt';
import type { Context } from '../../context';
import { openImport } from '../../roadmap';
import { addBar, addButton, showMenuBelow } from '../../ui/controls';
import { addLink } from '../../ui/note-link';
import { count, formatNumber } from '../../ui/numbers';
import { assessTopic } from '../actions';

export interface SummaryEvents {
  onStart: () => unknown;
  onPlace: () => unknown;
  /** Undefined is all that the day takes. */
  onMinutes: (minutes?: number) => void;
}

const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];

export function drawSummary(
  context: Context,
  parent: HTMLElement,
  today: Today,
  events: SummaryEvents,
): void {
  const { summary, waits, outlook, stalled, counts } = today;
  const el = parent.createDiv('palee-today-card');
  const addAside = (text?: string | null) => text && el.createDiv({ cls: 'palee-aside', text });
  const headEl = el.createDiv('palee-today-summary');
  if (counts.left === 0 && counts.done_today > 0) setIcon(headEl.createSpan(), 'circle-check');
  headEl.createSpan({ text: summary });
  drawLength(el, today, events);
  addAside(waits);
  addAside(outlook);
  if (counts.left > 0 && counts.done_today > 0) {
    const whole = counts.done_today + counts.left;
    const label = `${formatNumber(counts.done_today)} of ${formatNumber(whole)} done`;
    const doneEl = el.createDiv('palee-today-done');
    addBar(doneEl, label, counts.done_today / whole);
    doneEl.createSpan({ cls: 'palee-aside', text: label });
  }
  if (counts.left > 0)
    addButton(el, counts.done_today > 0 ? 'Continue' : 'Start studying', events.onStart, 'mod-cta');
  // While there is work left, the round asks at its end.
  else if (stalled) addButton(el, 'Assess it now', () => assessTopic(context, stalled.topic.path), 'mod-cta');
  if (today.offer_placement) {
    const offerEl = el.createDiv({ cls: 'palee-aside', text: 'Know some of this already? ' });
    addLink(offerEl, 'Find my level', events.onPlace);
  }
  if (counts.topics + counts.archived === 0) {
    addButton(el, 'Start a course', () => context.startCourse(), 'mod-cta');
    addButton(el, 'Adopt a folder', () => chooseFolderToAdopt(context));
    addButton(el, 'Import a roadmap', () => openImport(context));
  }
  if (counts.due_elsewhere > 0) addAside(`${count(counts.due_elsewhere, 'review')} due elsewhere.`);
}

function drawLength(
  parent: HTMLElement,
  { length, minutes, time_box }: Today,
  { onMinutes }: SummaryEvents,
): void {
  const choices = MINUTES.filter((choice) => time_box ?? choice < minutes);
  if (!length && !time_box) return;
  const el = parent.createDiv('palee-today-length');
  el.createSpan({ cls: 'palee-aside', text: length ?? '' });
  if (choices.length === 0) return;
  const choose = () => {
    const menu = new Menu();
    const add = (title: string, choice?: number) =>
      menu.addItem((item) => item.setTitle(title).onClick(() => onMinutes(choice)));
    for (const choice of choices) add(`I have ${choice} minutes`, choice);
    if (time_box) add('I have time for all of it');
    showMenuBelow(button, menu);
  };
  const button = addButton(
    el,
    time_box ? `I have ${time_box.minutes} minutes` : 'I have less time',
    choose,
    'palee-quiet',
  );
  button.setAttr('aria-haspopup', 'menu');
  setIcon(button.createSpan(), 'chevron-down');
}
