// The small controls that the study views share.
import { setIcon, setTooltip } from 'obsidian';

type Action = (event: MouseEvent) => unknown;

export function addButton(parent: HTMLElement, text: string, onClick: Action, cls = ''): HTMLButtonElement {
  const button = parent.createEl('button', { text, cls });
  button.addEventListener('click', (event) => void onClick(event));
  return button;
}

export function addIconButton(
  parent: HTMLElement,
  icon: string,
  label: string,
  onClick: Action,
): HTMLElement {
  const button = addButton(parent, '', onClick, 'clickable-icon palee-icon-button');
  setIcon(button, icon);
  setTooltip(button, label);
  return button;
}

/** A bar that is filled by each of `shares` in turn, which run from 0 to 1. */
export function addBar(parent: HTMLElement, label: string, ...shares: number[]): HTMLElement {
  const bar = parent.createDiv({ cls: 'palee-bar', attr: { role: 'img', 'aria-label': label } });
  for (const share of shares) bar.createDiv('palee-bar-part').setCssProps({ '--palee-share': String(share) });
  return bar;
}
