// A text field that picks topics by title. Its suggestions are part of the dialog's body: Obsidian's own
// would float over the buttons.
import { TextComponent } from 'obsidian';
import type { TopicLabel } from '../../bridge/core';
import type { Context } from '../context';
import { drawTopicSuggestion } from './suggestion';
import { suggestTopics, type TopicChoice } from './topic-picker';

const MAX_SHOWN = 20;

let lastId = 0;

export class TopicField {
  readonly inputEl: HTMLInputElement;
  private readonly listEl: HTMLElement;
  private readonly remarkEl: HTMLElement;
  private found: TopicLabel[] = [];
  private selected = 0;
  private searching = Promise.resolve();

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
    private readonly choice: TopicChoice,
  ) {
    const id = `palee-topics-${++lastId}`;
    this.inputEl = new TextComponent(parent)
      .setPlaceholder('Type the title of a topic to learn first')
      .onChange(() => (this.searching = this.search())).inputEl;
    this.inputEl.setAttrs({ 'aria-autocomplete': 'list', 'aria-controls': id });
    this.inputEl.addEventListener('keydown', (event) => this.onKey(event));
    this.remarkEl = parent.createDiv({ cls: 'palee-aside palee-topic-remark', attr: { role: 'status' } });
    this.listEl = parent.createDiv({ cls: 'palee-suggestions', attr: { id, role: 'listbox', tabindex: -1 } });
    // The field keeps the focus, and so a phone its keyboard.
    this.listEl.addEventListener('mousedown', (event) => event.preventDefault());
  }

  get typed(): string {
    return this.inputEl.value.trim();
  }

  /**
   * Call it before saving. A whole title that was typed but not picked is picked now. Any other text gives
   * false, and the field asks for a choice: a guess would write a prerequisite that nobody has seen.
   */
  async settle(): Promise<boolean> {
    await this.searching;
    const { typed } = this;
    if (!typed) return true;
    const [named, ...namesakes] = this.found.filter(({ title }) =>
      this.context.core.bindings?.isWholeName(typed, title),
    );
    if (named && namesakes.length === 0) {
      this.choose(named);
      return true;
    }
    const advice = this.found.length > 0 ? 'Pick a topic below' : 'Type the title of another topic';
    this.remark(`"${typed}" has not been added. ${advice}, or clear the field.`, true);
    this.inputEl.focus();
    return false;
  }

  private async search(): Promise<void> {
    const { typed } = this;
    const found = typed ? await suggestTopics(this.context, typed, this.choice) : [];
    if (typed === this.typed) this.draw(found);
  }

  private draw(found: TopicLabel[]): void {
    this.found = found;
    this.listEl.empty();
    for (const [place, topic] of found.slice(0, MAX_SHOWN).entries()) {
      const attr = { id: `${this.listEl.id}-${place}`, role: 'option' };
      const el = this.listEl.createDiv({ cls: 'suggestion-item', attr });
      drawTopicSuggestion(el, topic);
      el.addEventListener('mousemove', () => this.select(place));
      el.addEventListener('click', () => this.choose(topic));
    }
    this.select(0)?.scrollIntoView({ block: 'nearest' });
    this.remark(this.typed && found.length === 0 ? 'No topic to add has that title.' : '', false);
  }

  private remark(text: string, isWarning: boolean): void {
    this.remarkEl.setText(text);
    this.remarkEl.toggleClass('mod-warning', isWarning);
    if (text) this.remarkEl.scrollIntoView({ block: 'nearest' });
  }

  private select(place: number): HTMLElement | undefined {
    const rows = this.listEl.findAll('.suggestion-item');
    this.selected = (place + rows.length) % (rows.length || 1);
    const selected = rows[this.selected];
    for (const row of rows) {
      row.toggleClass('is-selected', row === selected);
      row.setAttr('aria-selected', row === selected);
    }
    this.inputEl.setAttr('aria-activedescendant', selected?.id ?? null);
    return selected;
  }

  private choose(topic: TopicLabel): void {
    this.inputEl.value = '';
    this.draw([]);
    this.choice.onChoose(topic);
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    // A fast typist's key is meant for suggestions that may not be here yet.
    void this.searching.then(() => {
      const topic = this.found[this.selected];
      if (step) this.select(this.selected + step)?.scrollIntoView({ block: 'nearest' });
      else if (topic) this.choose(topic);
    });
  }
}
