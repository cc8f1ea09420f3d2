// The number of due reviews in the status bar, and the change of day that alters it.
import { Platform, setIcon, setTooltip } from 'obsidian';
import type PaleePlugin from '../../main';
import { grouped } from '../../ui/numbers';
import { openToday } from '../actions';
import { follow } from '../follow';
import { ICONS } from '../view-types';
import { NO_ROWS } from './limits';

const CLOCK_MILLIS = 30_000;

export function registerDueCount(plugin: PaleePlugin): void {
  if (Platform.isMobile) return;
  const el = plugin.addStatusBarItem();
  el.addClass('mod-clickable', 'palee-due-count');
  el.hide();
  setIcon(el.createSpan('status-bar-item-icon'), ICONS.today);
  const textEl = el.createSpan();
  plugin.registerDomEvent(el, 'click', () => void openToday(plugin));
  follow(plugin, plugin, {
    ask: (palee) => palee.today({ rows: NO_ROWS }),
    draw: ({ counts, summary }) => {
      el.toggle(counts.topics > 0);
      textEl.setText(`${grouped(counts.reviews_due)} due`);
      setTooltip(el, summary, { placement: 'top' });
    },
  });
}

/** Looks at the clock instead of waiting for midnight, which sleep and travel would upset. */
export function registerChangeOfDay(plugin: PaleePlugin): void {
  let day = new Date().toDateString();
  const look = () => {
    if (day === new Date().toDateString()) return;
    day = new Date().toDateString();
    plugin.changes.refresh();
  };
  plugin.registerInterval(window.setInterval(look, CLOCK_MILLIS));
  plugin.registerDomEvent(window, 'focus', look);
}
