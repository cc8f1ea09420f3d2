// Undoing one change: what is restored, removed and left, then the write.
import type { ButtonComponent } from 'obsidian';
import type { OperationId, Problem, UndoPreview, VaultPath } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { FateList } from '../../ui/fate-list';
import { LiveDialog } from '../../ui/live-dialog';
import { drawNoteRow } from '../../ui/note-row';
import { drawProblem } from '../../ui/problems';
import { when } from '../when';

const FATES = { restored: 'Restore', removed: 'Remove', attention: 'Leave' };

type Row = { fate: 'restored' | 'removed'; path: VaultPath } | { fate: 'attention'; problem: Problem };

function rowsOf({ restored, removed, left }: UndoPreview): Row[] {
  return [
    ...left.map((problem): Row => ({ fate: 'attention', problem })),
    ...removed.map((path): Row => ({ fate: 'removed', path })),
    ...restored.map((path): Row => ({ fate: 'restored', path })),
  ];
}

export interface UndoOptions {
  /** The newest change unless one is named. */
  operation?: OperationId;
  onUndone?: () => void;
  onOpenNote?: () => void;
}

export class UndoDialog extends LiveDialog {
  /** Fixed by the first preview, so that what is undone is what was shown. */
  private operation?: OperationId;
  private readonly summaryEl: HTMLElement;
  private readonly whenEl: HTMLElement;
  private readonly list: FateList<Row['fate'], Row>;
  private readonly asideEl: HTMLElement;
  private readonly cancelButton: ButtonComponent;
  private readonly undoButton: ButtonComponent;

  constructor(
    plugin: PaleePlugin,
    private readonly options: UndoOptions = {},
  ) {
    super(plugin, options.operation ? 'Undo this change' : 'Undo last change', 'palee-undo');
    this.operation = options.operation;
    const heading = this.contentEl.createDiv({ attr: { role: 'status' } });
    this.summaryEl = heading.createDiv({ cls: 'palee-summary', text: 'Reading notes…' });
    this.whenEl = heading.createDiv('palee-aside');
    this.list = new FateList(this.contentEl, FATES, {
      cls: 'palee-safety-list',
      rowHeight: 35,
      drawRow: (row, el) => this.drawRow(row, el),
    });
    this.asideEl = this.buttonsEl.createDiv('palee-aside');
    this.cancelButton = this.addButton('Cancel', () => this.close());
    this.undoButton = this.addMainButton('Undo', () => this.undo()).setDisabled(true);
    this.list.showRows([]);
  }

  protected override onPreviewFailed(): void {
    this.showNothing('There is no preview.', '');
  }

  protected async refresh(): Promise<void> {
    const preview = await this.preview(async (palee) => (await palee.previewUndo(this.operation)) ?? null);
    if (preview === undefined) return;
    if (preview === null)
      return this.showNothing(
        'There is nothing to undo.',
        'Whatever PALEE changes in your notes can be undone here.',
      );
    const { summary, entry, restored, removed } = preview;
    this.operation = entry.operation.id;
    this.summaryEl.setText(summary);
    this.whenEl.setText(when(entry.operation.at));
    this.asideEl.setText('Your later edits are kept.');
    this.list.showRows(rowsOf(preview));
    this.cancelButton.setButtonText('Cancel');
    const isSpent = restored.length + removed.length === 0;
    this.undoButton.setButtonText(isSpent ? 'Remove from history' : 'Undo').setDisabled(false);
    this.undoButton.buttonEl.show();
  }

  private showNothing(summary: string, aside: string): void {
    this.summaryEl.setText(summary);
    this.whenEl.setText(aside);
    this.asideEl.empty();
    this.list.showRows([]);
    this.cancelButton.setButtonText('Close');
    this.undoButton.buttonEl.hide();
  }

  private drawRow(row: Row, el: HTMLElement): void {
    el.setAttr('data-fate', row.fate);
    if (row.fate === 'attention')
      drawProblem(this.app, el, row.problem, { severity: 'warning', onOpen: () => this.onOpenNote() });
    else if (row.fate === 'removed') drawNoteRow(el, row.path, 'trash-2', 'Remove the note');
    else drawNoteRow(el, row.path, 'undo-2', 'Restore properties');
  }

  private onOpenNote(): void {
    this.close();
    this.options.onOpenNote?.();
  }

  private async undo(): Promise<void> {
    const { operation } = this;
    if (!operation) return;
    if (await this.change((palee) => palee.undo(operation))) this.options.onUndone?.();
  }
}
