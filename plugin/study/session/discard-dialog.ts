// Nothing brings a discarded draft back, so its notes are shown once more.
import type { SessionRow } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { Dialog } from '../../ui/dialog';

export class DiscardDialog extends Dialog {
  constructor(plugin: PaleePlugin, draft: SessionRow, discard: () => unknown) {
    super(plugin, 'Discard these notes?');
    this.contentEl.createDiv({ cls: 'palee-session-notes', text: draft.notes });
    this.addButton('Cancel', () => this.close());
    this.addButton('Discard', () => {
      this.close();
      discard();
    }).setDestructive();
  }
}
