// One folder or note in the results, with its tier and its matched words marked.
import { renderMatches, setIcon } from 'obsidian';
import type { Found, Tier } from '../../bridge/core';

const TIERS: Record<Tier, { name: string; meaning: string }> = {
  high: { name: 'High', meaning: 'The words are in a name, title or definition' },
  medium: { name: 'Medium', meaning: 'The words are in a boundary or scope' },
  low: { name: 'Low', meaning: 'The words are elsewhere in a description, or in notes' },
};

export interface RowOptions {
  icon: string;
  /** Left off the path, since the breadcrumb shows it. */
  within: string;
  onDrill?: () => void;
}

export function drawFound(el: HTMLElement, found: Found, { icon, within, onDrill }: RowOptions): void {
  const { title, summary, reason, marks, tier } = found;
  setIcon(el.createDiv('palee-found-icon'), icon);
  const textEl = el.createDiv('palee-found-text');
  const headEl = textEl.createDiv('palee-found-head');
  renderMatches(headEl.createSpan('palee-found-title'), title, marks.title);
  const path = found.path.slice(within ? within.length + 1 : 0);
  // The path is cut at its start, which takes a right-to-left box around left-to-right text.
  if (path !== title) headEl.createSpan('palee-found-path').createEl('bdi', { text: path });
  if (summary) renderMatches(textEl.createDiv('palee-found-summary'), summary, marks.summary);
  if (reason) renderMatches(textEl.createDiv('palee-found-reason'), reason, marks.reason);
  if (tier) {
    const { name, meaning } = TIERS[tier];
    el.createSpan({ cls: 'palee-tier', text: name, attr: { 'data-tier': tier, 'aria-label': meaning } });
  }
  const slot = el.createDiv('palee-found-drill');
  if (!onDrill) return;
  const attr = { 'aria-label': `Drill into ${title}`, tabindex: -1 };
  const button = slot.createEl('button', { cls: 'clickable-icon', attr });
  setIcon(button, 'chevron-right');
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    onDrill();
  });
}
