// Undoing or redoing one change: what rests on it, what is restored, removed and left, then the write.
import { setIcon, type ButtonComponent } from 'obsidian';
import type { LaterChange, OperationId, Palee, Problem, UndoPreview, VaultPath } from '../../bridge/core';
import type { Context } from '../context';
import { FateList } from '../ui/fate-list';
import { LiveDialog } from '../ui/live-dialog';
import { drawNoteRow } from '../ui/note-row';
import { drawProblem } from '../ui/problems';
import { formatMoment } from '../ui/moment';

const FATES = { later: 'Later work', restored: 'Restore', removed: 'Remove', attention: 'Leave' };

const WORDS = {
  undo: {
    button: 'Undo',
    lastTitle: 'Undo last change',
    nothing: 'There is nothing to undo.',
    purpose: 'Whatever PALEE changes in your notes can be undone here.',
    spent: 'Remove from history',
  },
  redo: {
    button: 'Redo',
    lastTitle: 'Redo last undone change',
    nothing: 'There is nothing to redo.',
    purpose: 'Whatever you undo can be brought back here.',
    spent: 'Put back',
  },
};

type Row =
  | { fate: 'restored' | 'removed'; path: VaultPath }
  | { fate: 'later'; change: LaterChange }
  | { fate: 'attention'; problem: Problem };

function rowsOf({ later, restored, removed, left, refusal }: UndoPreview): Row[] {
  const problems = refusal ? [refusal.problem, ...left] : left;
  return [
    ...later.map((change): Row => ({ fate: 'later', change })),
    ...problems.map((problem): Row => ({ fate: 'attention', problem })),
    ...removed.map((path): Row => ({ fate: 'removed', path })),
    ...restored.map((path): Row => ({ fate: 'restored', path })),
  ];
}

export interface UndoOptions {
  direction?: keyof typeof WORDS;
  /** The newest change, or the newest undo, unless one is named. */
  operation?: OperationId;
  onDone?: () => void;
  onOpenNote?: () => void;
}

export class UndoDialog extends LiveDialog {
  /** Fixed by the first preview, so that what is undone is what was shown. */
  private operation?: OperationId;
  private showsLater = false;
  private readonly words: (typeof WORDS)['undo'];
  private readonly summaryEl: HTMLElement;
  private readonly whenEl: HTMLElement;
  private readonly list: FateList<Row['fate'], Row>;
  private readonly asideEl: HTMLElement;
  private readonly cancelButton: ButtonComponent;
  private readonly mainButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly options: UndoOptions = {},
  ) {
    const words = WORDS[options.direction ?? 'undo'];
    super(context, options.operation ? `${words.button} this change` : words.lastTitle, 'palee-undo');
    this.words = words;
    this.operation = options.operation;
    const heading = this.contentEl.createDiv({ attr: { role: 'status' } });
    this.summaryEl = heading.createDiv({ cls: 'palee-summary', text: 'Reading notes…' });
    this.whenEl = heading.createDiv('palee-aside');
    this.list = new FateList(this.contentEl, FATES, {
      cls: 'palee-short-list',
      rowHeight: 35,
      drawRow: (row, el) => this.drawRow(row, el),
    });
    this.asideEl = this.buttonsEl.createDiv('palee-aside');
    this.cancelButton = this.addButton('Cancel', () => this.close());
    this.mainButton = this.addMainButton(words.button, () => this.carryOut()).setDisabled(true);
    this.list.showRows([]);
  }

  private get isRedo(): boolean {
    return this.options.direction === 'redo';
  }

  protected override onPreviewFailed(): void {
    this.showNothing('There is no preview.', '');
  }

  protected async refresh(): Promise<void> {
    const { operation, words } = this;
    const ask = (palee: Palee) =>
      this.isRedo ? palee.previewRedo(operation) : palee.previewUndo(operation, true);
    const preview = await this.preview(async (palee) => (await ask(palee)) ?? null);
    if (preview === undefined) return;
    if (preview === null) return this.showNothing(words.nothing, words.purpose);
    const { summary, entry, later, refusal, is_spent } = preview;
    this.operation = entry.operation.id;
    this.showsLater = later.length > 0;
    this.summaryEl.setText(summary);
    this.whenEl.setText(formatMoment(entry.operation.at));
    this.asideEl.setText(this.showsLater ? 'Redo brings all of it back.' : 'Your later edits are kept.');
    this.list.showRows(rowsOf(preview));
    this.cancelButton.setButtonText('Cancel');
    const text = this.showsLater ? 'Undo all of it' : words.button;
    this.mainButton.setButtonText(is_spent && !refusal ? words.spent : text).setDisabled(refusal !== null);
    this.mainButton.buttonEl.show();
  }

  private showNothing(summary: string, aside: string): void {
    this.summaryEl.setText(summary);
    this.whenEl.setText(aside);
    this.asideEl.empty();
    this.list.showRows([]);
    this.cancelButton.setButtonText('Close');
    this.mainButton.buttonEl.hide();
  }

  private drawRow(row: Row, el: HTMLElement): void {
    el.setAttr('data-fate', row.fate);
    if (row.fate === 'attention')
      drawProblem(this.app, el, row.problem, { severity: 'warning', onOpen: () => this.onOpenNote() });
    else if (row.fate === 'later') drawLater(el, row.change);
    else if (row.fate === 'removed') drawNoteRow(el, row.path, 'trash-2', 'Remove the note');
    else if (this.isRedo) drawNoteRow(el, row.path, 'redo-2', 'Restore');
    else drawNoteRow(el, row.path, 'undo-2', 'Restore properties');
  }

  private onOpenNote(): void {
    this.close();
    this.options.onOpenNote?.();
  }

  private async carryOut(): Promise<void> {
    const { operation, showsLater } = this;
    if (!operation) return;
    const work = (palee: Palee) => (this.isRedo ? palee.redo(operation) : palee.undo(operation, showsLater));
    if (await this.change(work)) this.options.onDone?.();
  }
}

function drawLater(el: HTMLElement, { label, at }: LaterChange): void {
  const line = el.createDiv('palee-row');
  const main = line.createDiv('palee-row-main');
  setIcon(main.createDiv('palee-row-icon'), 'triangle-alert');
  main.createSpan({ cls: 'palee-row-name', text: label });
  line.createDiv({ cls: 'palee-row-reason', text: at ? formatMoment(at) : '' });
}
