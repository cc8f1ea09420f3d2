// One folder or note in the results, with its tier and its matched words marked.
import { renderMatches, setIcon } from 'obsidian';
import type { Found, Tier } from '../../bridge/core';

const TIERS: Record<Tier, { name: string; meaning: string }> = {
  high: { name: 'High', meaning: 'The words are in a name, title or definition' },
  medium: {
    name: 'Medium',
    meaning: 'The words are in a boundary or scope, or a name or definition comes close',
  },
  low: {
    name: 'Low',
    meaning: 'The words are elsewhere in a description or in notes, or only some are there',
  },
};

export interface RowOptions {
  icon: string;
  onDrill?: () => void;
  onMenu?: () => void;
}

export function drawFound(el: HTMLElement, found: Found, { icon, onDrill, onMenu }: RowOptions): void {
  const { title, place, summary, reason, marks, tier } = found;
  setIcon(el.createDiv('palee-found-icon'), icon);
  const textEl = el.createDiv('palee-found-text');
  const headEl = textEl.createDiv('palee-found-head');
  renderMatches(headEl.createSpan('palee-found-title'), title, marks.title);
  // The path is cut at its start, which takes a right-to-left box around left-to-right text.
  if (place) headEl.createSpan('palee-found-path').createEl('bdi', { text: place });
  if (summary) renderMatches(textEl.createDiv('palee-found-summary'), summary, marks.summary);
  if (reason) renderMatches(textEl.createDiv('palee-found-reason'), reason, marks.reason);
  if (tier) {
    const { name, meaning } = TIERS[tier];
    el.createSpan({ cls: 'palee-tier', text: name, attr: { 'data-tier': tier, 'aria-label': meaning } });
  }
  const slot = el.createDiv('palee-found-drill');
  if (onDrill) addRowButton(slot, 'chevron-right', `Drill into ${title}`, onDrill);
  if (!onMenu) return;
  addRowButton(slot, 'ellipsis', `Actions for ${title}`, onMenu);
  el.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    onMenu();
  });
}

function addRowButton(parent: HTMLElement, icon: string, label: string, act: () => void): void {
  const button = parent.createEl('button', {
    cls: 'clickable-icon',
    attr: { 'aria-label': label, tabindex: -1 },
  });
  setIcon(button, icon);
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    act();
  });
}
