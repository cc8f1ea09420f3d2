// A topic's prerequisites as removable chips, above a field that adds more by title.
import { setIcon } from 'obsidian';
import type { NamedReference } from '../../bridge/core';
import type { Context } from '../context';
import { addField } from './field';
import { TopicField } from './topic-field';

export class PrerequisiteField {
  private readonly chipsEl = createDiv('palee-chips');
  private field!: TopicField;
  private chosen: NamedReference[] = [];

  /** `onChange` gets the references as they go into `depends_on`. */
  constructor(
    context: Context,
    parent: HTMLElement,
    private readonly onChange: (references: string[]) => void,
  ) {
    addField(parent, 'Prerequisites', ({ controlEl }) => {
      controlEl.append(this.chipsEl);
      this.field = new TopicField(context, controlEl, {
        admits: ({ id }) => this.chosen.every(({ reference }) => reference !== id),
        onChoose: ({ id, title }) => this.change([...this.chosen, { reference: id, title }]),
      });
    });
  }

  /** False while the field holds text that has not become a prerequisite. */
  settle(): Promise<boolean> {
    return this.field.settle();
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
        this.field.inputEl.focus();
      });
    }
  }

  private change(chosen: NamedReference[]): void {
    this.show(chosen);
    this.onChange(chosen.map(({ reference }) => reference));
  }
}
