// The Properties panel of an open note. Editing a value reprints the whole block, as Obsidian's does.
import { getFrontMatterInfo, readProperties, reprint } from '../api/frontmatter.js';
import { setIcon } from '../api/icons.js';

function drawValue(el, value, change) {
  if (Array.isArray(value)) {
    const list = el.createDiv('multi-select-container');
    for (const item of value) list.createDiv({ cls: 'multi-select-pill', text: String(item) });
    return;
  }
  const isNumber = typeof value === 'number';
  const shown = typeof value === 'object' && value ? JSON.stringify(value) : (value ?? '');
  const input = el.createEl('input', {
    cls: 'metadata-input',
    type: 'text',
    value: shown,
    placeholder: 'Empty',
  });
  input.addEventListener('change', () => change(isNumber ? Number(input.value) : input.value));
}

export function drawProperties(el, editor) {
  const { exists, frontmatter } = getFrontMatterInfo(editor.getValue());
  const properties = readProperties(frontmatter);
  el.empty();
  el.toggle(exists);
  if (!properties) return el.createEl('pre', { cls: 'metadata-error', text: frontmatter });
  el.createDiv('metadata-properties-heading').createDiv({
    cls: 'metadata-properties-title',
    text: 'Properties',
  });
  const rows = el.createDiv('metadata-content').createDiv('metadata-properties');
  for (const [key, value] of Object.entries(properties)) {
    const row = rows.createDiv({
      cls: 'metadata-property',
      attr: { 'data-property-key': key.toLowerCase() },
    });
    const keyEl = row.createDiv('metadata-property-key');
    const icon = Array.isArray(value) ? 'list' : typeof value === 'number' ? 'binary' : 'text';
    setIcon(keyEl.createSpan('metadata-property-icon'), icon);
    keyEl.createEl('input', {
      cls: 'metadata-property-key-input',
      type: 'text',
      value: key,
      attr: { readonly: '' },
    });
    drawValue(row.createDiv('metadata-property-value'), value, (typed) =>
      editor.setValue(reprint(editor.getValue(), (all) => (all[key] = typed))),
    );
  }
}
