// Properties before and after a change. A replaced value gets a line of its own, and added ones share lines.
import type { FieldChange } from '../../bridge/core';

export function drawFieldChanges(parent: HTMLElement, changes: FieldChange[]): void {
  const el = parent.createDiv('palee-changes');
  for (const { key, old, new: next } of changes) {
    const change = el.createDiv('palee-change');
    change.toggleClass('mod-added', old === null);
    change.createSpan({ cls: 'palee-change-key', text: `${key} ` });
    if (old !== null) change.createEl('del', { text: old || 'empty' });
    if (old !== null && next !== null) change.appendText(' → ');
    if (next !== null) change.createEl('ins', { text: next || 'empty' });
  }
}
