// A topic's prerequisites as removable chips, above a field that adds more by title.
import { setIcon, TextComponent } from 'obsidian';
import type { NamedReference } from '../../bridge/core';
import type PaleePlugin from '../main';
import { addField } from './field';
import { TopicSuggest } from './topic-picker';

export class PrerequisiteField {
  private readonly chipsEl = createDiv('palee-chips');
  private inputEl!: HTMLInputElement;
  private chosen: NamedReference[] = [];

  /** `onChange` gets the references as they go into `depends_on`. */
  constructor(
    plugin: PaleePlugin,
    parent: HTMLElement,
    private readonly onChange: (references: string[]) => void,
  ) {
    addField(parent, 'Prerequisites', ({ controlEl }) => {
      controlEl.append(this.chipsEl);
      this.inputEl = new TextComponent(controlEl).setPlaceholder(
        'Type the title of a topic to learn first',
      ).inputEl;
    });
    new TopicSuggest(plugin, this.inputEl, {
      admits: ({ id }) => this.chosen.every(({ reference }) => reference !== id),
      onChoose: ({ id, title }) => this.change([...this.chosen, { reference: id, title }]),
    });
  }

  show(chosen: NamedReference[]): void {
    if (JSON.stringify(chosen) === JSON.stringify(this.chosen)) return;
    this.chosen = chosen;
    this.chipsEl.empty();
    for (const one of chosen) {
      const text = one.title ?? one.reference;
      const chip = this.chipsEl.createDiv('palee-chip');
      chip.toggleClass('is-unknown', one.title === null);
      chip.createSpan({ text });
      const remove = chip.createEl('button', {
        cls: 'clickable-icon',
        attr: { 'aria-label': `Remove ${text}` },
      });
      setIcon(remove, 'x');
      remove.addEventListener('click', () => {
        this.change(this.chosen.filter((other) => other !== one));
        this.inputEl.focus();
      });
    }
  }

  private change(chosen: NamedReference[]): void {
    this.show(chosen);
    this.onChange(chosen.map(({ reference }) => reference));
  }
}
