// Lists the notes that a change failed on or left alone.
import type { Problem } from '../../bridge/core';
import type { Context } from '../context';
import { Dialog } from './dialog';
import { ProblemList } from './problems';

export class ProblemsDialog extends Dialog {
  constructor(context: Context, summary: string, problems: Problem[]) {
    super(context, 'Needs attention');
    this.contentEl.createDiv({ text: summary });
    new ProblemList(this.app, this.contentEl, { onOpen: () => this.close() }).show([], problems);
    this.addButton('Close', () => this.close());
  }
}
