// Nothing brings a discarded draft back, so its notes are shown once more.
import type { SessionRow } from '../../bridge/core';
import type { Context } from '../context';
import { Dialog } from '../ui/dialog';

export class DiscardDialog extends Dialog {
  constructor(context: Context, draft: SessionRow, discard: () => unknown) {
    super(context, 'Discard these notes?');
    this.contentEl.createDiv({ cls: 'palee-session-notes', text: draft.notes });
    this.addButton('Cancel', () => this.close());
    this.addButton('Discard', () => {
      this.close();
      discard();
    }).setDestructive();
  }
}
