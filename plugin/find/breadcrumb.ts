// Where the search stands: a way back, and each folder from the vault's root.
import { setIcon } from 'obsidian';
import type { Crumb } from '../../bridge/core';

export class Breadcrumb {
  private readonly backEl: HTMLButtonElement;
  private readonly trailEl: HTMLElement;
  private shown = '';

  constructor(
    parent: HTMLElement,
    onBack: () => void,
    private readonly onGo: (folder: string) => void,
  ) {
    const el = parent.createEl('nav', 'palee-breadcrumb');
    this.backEl = el.createEl('button', { cls: 'clickable-icon', attr: { 'aria-label': 'Back' } });
    setIcon(this.backEl, 'arrow-left');
    this.backEl.addEventListener('click', onBack);
    this.backEl.disabled = true;
    this.trailEl = el.createDiv('palee-trail');
  }

  show(trail: Crumb[], canGoBack: boolean): void {
    this.backEl.disabled = !canGoBack;
    // Drawing it again would take the focus from a crumb.
    if (this.shown === JSON.stringify(trail)) return;
    this.shown = JSON.stringify(trail);
    this.trailEl.empty();
    for (const { name, path } of trail.slice(0, -1)) {
      const crumb = this.trailEl.createEl('button', { cls: 'palee-crumb', text: name });
      crumb.addEventListener('click', () => this.onGo(path));
      this.trailEl.createSpan({ cls: 'palee-crumb-gap', text: '/' });
    }
    this.trailEl.createSpan({
      cls: 'palee-crumb',
      text: trail[trail.length - 1]?.name,
      attr: { 'aria-current': 'location' },
    });
    this.trailEl.scrollLeft = this.trailEl.scrollWidth;
  }
}
