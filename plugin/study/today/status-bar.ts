// The number of due reviews in the status bar.
import { Platform, setIcon, setTooltip } from 'obsidian';
import type { Context, Registry } from '../../context';
import { formatNumber } from '../../ui/numbers';
import { openToday } from '../actions';
import { liveQuery } from '../../ui/live-query';
import { ICONS } from '../view-types';

export function registerDueCount(context: Context, registry: Registry): void {
  if (Platform.isMobile) return;
  const el = registry.addStatusBarItem();
  el.addClass('mod-clickable', 'palee-due-count');
  el.hide();
  setIcon(el.createSpan('status-bar-item-icon'), ICONS.today);
  const textEl = el.createSpan();
  context.lifetime.registerDomEvent(el, 'click', () => void openToday(context));
  liveQuery(context, context.lifetime, {
    ask: (palee) => palee.today({ counts_only: true }),
    draw: ({ counts, summary }) => {
      el.toggle(counts.topics > 0);
      const heldOver = counts.more_due > 0 ? `, ${formatNumber(counts.more_due)} held over` : '';
      textEl.setText(`${formatNumber(counts.reviews_due)} due${heldOver}`);
      setTooltip(el, summary, { placement: 'top' });
    },
  });
}
