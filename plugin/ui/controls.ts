// Buttons and bars for views.
import { setIcon, setTooltip, type Menu } from 'obsidian';

type Action = (event: MouseEvent) => unknown;

/** Ignores presses until the work that the last one started has ended. */
export function oneAtATime(act: Action): (event: MouseEvent) => void {
  let isBusy = false;
  return (event) => {
    if (isBusy) return;
    const work = act(event);
    if (!(work instanceof Promise)) return;
    // A control that ignores clicks must not look ready. `disabled` would take its focus.
    const control = event.currentTarget as HTMLElement | null;
    const setBusy = (busy: boolean) => {
      isBusy = busy;
      control?.setAttr('aria-disabled', busy || null);
    };
    setBusy(true);
    void work.finally(() => setBusy(false));
  };
}

export function addButton(parent: HTMLElement, text: string, onClick: Action, cls = ''): HTMLButtonElement {
  const button = parent.createEl('button', { text, cls });
  button.addEventListener('click', oneAtATime(onClick));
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

/** The key that presses a control. Hidden on a touch screen. */
export function addKey(parent: HTMLElement, key: string): void {
  parent.createEl('kbd', { cls: 'palee-key', text: key, attr: { 'aria-hidden': true } });
}

/** A bar that is filled by each of `shares` in turn, which run from 0 to 1. */
export function addBar(parent: HTMLElement, label: string, ...shares: number[]): HTMLElement {
  const bar = parent.createDiv({ cls: 'palee-bar', attr: { role: 'img', 'aria-label': label } });
  for (const share of shares) bar.createDiv('palee-bar-part').setCssProps({ '--palee-share': String(share) });
  return bar;
}

/** A button that opens a menu below itself. */
export function addMenuButton(parent: HTMLElement, createMenu: () => Menu): HTMLElement {
  const button = addIconButton(parent, 'ellipsis', 'More actions', () => showMenuBelow(button, createMenu()));
  return button;
}

export function showMenuBelow(el: HTMLElement, menu: Menu): void {
  const { left, bottom } = el.getBoundingClientRect();
  menu.showAtPosition({ x: left, y: bottom }, el.doc);
}
