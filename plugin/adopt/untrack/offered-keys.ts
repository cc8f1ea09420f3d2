// Toggles for the properties that may be the author's own, and so stay unless they are chosen.
import { ButtonComponent, ToggleComponent } from 'obsidian';
import type { OfferedKey } from '../../../bridge/core';
import { count } from '../../ui/numbers';

export class OfferedKeys {
  private readonly el: HTMLElement;
  private readonly keysEl: HTMLElement;
  private readonly allButton: ButtonComponent;
  private readonly toggles = new Map<string, ToggleComponent>();
  private drawn = '';

  constructor(
    parent: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.el = parent.createDiv('palee-offered');
    const heading = this.el.createDiv('palee-offered-heading');
    const text = heading.createDiv();
    text.createDiv({ cls: 'palee-offered-title', text: 'Also remove' });
    text.createDiv({
      cls: 'palee-aside',
      text: 'These properties may be your own, so they stay unless you choose.',
    });
    this.allButton = new ButtonComponent(heading).onClick(() => {
      const isOn = !this.hasAll();
      for (const toggle of this.toggles.values()) toggle.setValue(isOn);
      this.changed();
    });
    this.keysEl = this.el.createDiv('palee-offered-keys');
    this.el.hide();
  }

  get chosen(): string[] {
    return [...this.toggles].filter(([, toggle]) => toggle.getValue()).map(([key]) => key);
  }

  /** Draws only if the keys differ, so that a toggle keeps the focus. */
  show(offered: OfferedKey[], withCounts: boolean): void {
    const drawn = JSON.stringify([offered, withCounts]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const { chosen } = this;
    this.toggles.clear();
    this.keysEl.empty();
    for (const { key, notes } of offered) {
      const row = this.keysEl.createDiv({ cls: 'palee-offered-key', attr: { 'data-key': key } });
      const toggle = new ToggleComponent(row).setValue(chosen.includes(key)).onChange(() => this.changed());
      const label = row.createDiv({ cls: 'palee-offered-label', attr: { id: `palee-offered-${key}` } });
      label.createSpan({ text: key });
      if (withCounts) label.createSpan({ cls: 'palee-aside', text: count(notes, 'note') });
      label.addEventListener('click', () => toggle.toggleEl.click());
      toggle.toggleEl.setAttrs({ role: 'switch', 'aria-labelledby': label.id });
      this.toggles.set(key, toggle);
    }
    this.el.toggle(offered.length > 0);
    this.allButton.buttonEl.toggle(offered.length > 1);
    this.describe();
  }

  private hasAll(): boolean {
    return this.chosen.length === this.toggles.size;
  }

  private changed(): void {
    this.describe();
    this.onChange();
  }

  private describe(): void {
    this.allButton.setButtonText(this.hasAll() ? 'None' : 'All');
    for (const toggle of this.toggles.values()) toggle.toggleEl.setAttr('aria-checked', toggle.getValue());
  }
}
