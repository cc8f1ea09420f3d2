// The number of due reviews in the status bar.
import { Platform, setIcon, setTooltip } from 'obsidian';
import type PaleePlugin from '../../main';
import { grouped } from '../../ui/numbers';
import { openToday } from '../actions';
import { follow } from '../follow';
import { ICONS } from '../view-types';

export function registerDueCount(plugin: PaleePlugin): void {
  if (Platform.isMobile) return;
  const el = plugin.addStatusBarItem();
  el.addClass('mod-clickable', 'palee-due-count');
  el.hide();
  setIcon(el.createSpan('status-bar-item-icon'), ICONS.today);
  const textEl = el.createSpan();
  plugin.registerDomEvent(el, 'click', () => void openToday(plugin));
  follow(plugin, plugin, {
    ask: (palee) => palee.today({ counts_only: true }),
    draw: ({ counts, summary }) => {
      el.toggle(counts.topics > 0);
      textEl.setText(`${grouped(counts.reviews_due)} due`);
      setTooltip(el, summary, { placement: 'top' });
    },
  });
}
