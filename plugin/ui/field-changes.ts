// Properties before and after a change.
import type { FieldChange } from '../../bridge/core';

export function drawFieldChanges(parent: HTMLElement, changes: FieldChange[]): void {
  const el = parent.createDiv('palee-changes');
  for (const { key, old, new: next } of changes) {
    el.createDiv({ cls: 'palee-change-key', text: key });
    const values = el.createDiv();
    if (old !== null) values.createEl('del', { text: old || 'empty' });
    if (old !== null && next !== null) values.appendText(' → ');
    if (next !== null) values.createEl('ins', { text: next || 'empty' });
  }
}
