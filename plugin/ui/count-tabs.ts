// The counts above a preview. Each narrows the list below to its own rows.
import { formatNumber } from './numbers';

export class CountTabs<Kind extends string> {
  /** Undefined shows every row. */
  chosen?: Kind;
  private readonly el: HTMLElement;
  private readonly tabs = new Map<Kind | undefined, HTMLElement>();

  constructor(parent: HTMLElement, labels: Record<Kind, string>, onChoose: () => void) {
    this.el = parent.createDiv('palee-counts');
    for (const kind of [undefined, ...(Object.keys(labels) as Kind[])]) {
      const tab = this.el.createEl('button', { cls: 'palee-count', attr: { 'data-kind': kind ?? 'all' } });
      tab.createSpan({ text: kind ? labels[kind] : 'All' });
      tab.appendText(' ');
      tab.createSpan('palee-count-number');
      tab.addEventListener('click', () => {
        this.choose(kind);
        onChoose();
      });
      this.tabs.set(kind, tab);
    }
    this.el.hide();
  }

  /** Kinds with no rows are left out. */
  show(counts: Record<Kind, number>, total: number): void {
    for (const [kind, tab] of this.tabs) {
      tab.find('.palee-count-number').setText(formatNumber(kind ? counts[kind] : total));
      tab.toggle(!kind || counts[kind] > 0);
    }
    this.choose(this.chosen && counts[this.chosen] > 0 ? this.chosen : undefined);
    this.el.toggle(total > 0);
  }

  hide(): void {
    this.el.hide();
  }

  private choose(chosen?: Kind): void {
    this.chosen = chosen;
    for (const [kind, tab] of this.tabs) tab.setAttr('aria-pressed', kind === chosen);
  }
}
