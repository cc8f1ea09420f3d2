// A labelled field of a dialog: Obsidian's setting row with its name above the control.
import { Setting } from 'obsidian';

let lastId = 0;

export function addField(
  parent: HTMLElement,
  name: string,
  addControl: (field: Setting) => unknown,
): Setting {
  const field = new Setting(parent).setName(name).setClass('palee-field');
  addControl(field);
  // Not `aria-label`, which Obsidian would show as a tooltip.
  field.nameEl.id = `palee-field-${++lastId}`;
  field.controlEl.querySelector('input, select, textarea')?.setAttr('aria-labelledby', field.nameEl.id);
  return field;
}
