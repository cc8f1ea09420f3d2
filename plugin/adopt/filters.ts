// The fields that choose which of many notes are adopted, and at which difficulty.
import { DropdownComponent, Platform } from 'obsidian';
import type { AdoptRequest } from '../../bridge/core';
import { DIFFICULTIES } from '../ui/difficulty';
import { addField } from '../ui/field';

export class Filters {
  readonly difficulty: DropdownComponent;

  constructor(parent: HTMLElement, onChange: (change: AdoptRequest) => void) {
    const details = parent.createEl('details', 'palee-details palee-adopt-filters');
    // A phone needs the room for the notes.
    details.open = !Platform.isPhone;
    details.createEl('summary', { text: 'Filters and difficulty' });
    const el = details.createDiv('palee-adopt-fields');

    const addList = (
      name: string,
      key: 'include' | 'exclude' | 'tags' | 'properties' | 'hubs',
      example: string,
    ) =>
      addField(el, name, (field) =>
        field.addText((text) =>
          text
            .setPlaceholder(`e.g. ${example}`)
            .onChange((typed) => onChange({ [key]: typed.trim() ? [typed] : [] })),
        ),
      );
    addList('Include', 'include', 'labs/, week-*');
    addList('Exclude', 'exclude', '*draft*, old/');
    addList('Tags', 'tags', '#exam');
    addList('Property', 'properties', 'course=Physics');
    addList('Linked from', 'hubs', 'Physics index');

    this.difficulty = new DropdownComponent(el)
      .addOptions(DIFFICULTIES)
      .onChange((difficulty) => onChange({ difficulty }));
    addField(el, 'Difficulty', (field) =>
      field
        .setTooltip('For the notes that have none of their own')
        .controlEl.append(this.difficulty.selectEl),
    );

    const label = el.createEl('label', 'palee-adopt-special');
    const box = label.createEl('input', { type: 'checkbox' });
    label.appendText('Also adopt templates, drawings, boards, roadmaps, copies and excluded files');
    box.addEventListener('change', () => onChange({ include_special: box.checked }));
  }
}
