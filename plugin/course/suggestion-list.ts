// Suggested prerequisites to tick, each with its reason. The likely ones start ticked.
import type { Suggestion } from '../../bridge/core';
import { addButton } from '../ui/controls';
import { VirtualList } from '../ui/virtual-list';

export class SuggestionList {
  private suggestions: Suggestion[] = [];
  private ticks: boolean[] = [];
  private readonly headEl: HTMLElement;
  private readonly list: VirtualList<Suggestion>;

  constructor(
    parent: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.headEl = parent.createDiv('palee-suggested-head');
    this.headEl.createSpan({
      cls: 'palee-aside',
      text: 'A topic stays locked until those that it needs are mastered.',
    });
    addButton(this.headEl, 'Tick the likely', () => this.tick(({ likely }) => likely), 'palee-small');
    addButton(this.headEl, 'Tick none', () => this.tick(() => false), 'palee-small');
    this.list = new VirtualList(parent, {
      cls: 'mod-fill palee-suggested',
      rowHeight: 54,
      drawRow: (suggestion, el, place) => this.drawRow(suggestion, el, place),
    });
    for (const el of [this.headEl, this.list.el]) el.hide();
  }

  get ticked(): Suggestion[] {
    return this.suggestions.filter((_, place) => this.ticks[place]);
  }

  /** Those of the ticked. */
  get places(): Uint32Array {
    return Uint32Array.from(this.ticks.flatMap((isTicked, place) => (isTicked ? place : [])));
  }

  get isEdited(): boolean {
    return this.suggestions.some(({ likely }, place) => likely !== this.ticks[place]);
  }

  /** The list takes no room while there are none. */
  show(suggestions: Suggestion[]): void {
    [this.suggestions, this.ticks] = [suggestions, suggestions.map(({ likely }) => likely)];
    for (const el of [this.headEl, this.list.el]) el.toggle(suggestions.length > 0);
    this.list.setItems(suggestions);
  }

  /** Scrolls to the first suggestion for that topic. */
  reveal(path: string | undefined): void {
    const place = this.suggestions.findIndex((one) => one.path === path);
    if (place >= 0) this.list.scrollTo(place);
  }

  private tick(isTicked: (suggestion: Suggestion) => boolean): void {
    this.ticks = this.suggestions.map(isTicked);
    this.list.setItems(this.suggestions);
    this.onChange();
  }

  private drawRow({ title, needs_title, likely, reason }: Suggestion, el: HTMLElement, place: number): void {
    const label = el.createEl('label', 'palee-row mod-two-lines');
    const box = label.createEl('input', { type: 'checkbox' });
    box.checked = this.ticks[place] ?? false;
    box.addEventListener('change', () => {
      this.ticks[place] = box.checked;
      this.onChange();
    });
    const textEl = label.createDiv('palee-row-text');
    const claimEl = textEl.createDiv({ text: title });
    claimEl.createSpan({ cls: 'palee-suggested-needs', text: likely ? ' needs ' : ' may need ' });
    claimEl.appendText(needs_title);
    textEl.createDiv({ cls: 'palee-aside', text: reason });
  }
}
