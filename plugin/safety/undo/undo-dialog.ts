// Undoing one change: what is restored, removed and left, then the write.
import type { ButtonComponent } from 'obsidian';
import type { OperationId, Problem, UndoPreview, VaultPath } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { ChangeDialog } from '../../ui/change-dialog';
import { CountTabs } from '../../ui/count-tabs';
import { drawProblem } from '../../ui/problems';
import { VirtualList } from '../../ui/virtual-list';
import { drawNoteRow } from '../note-row';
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

export class UndoDialog extends ChangeDialog {
  /** Fixed by the first preview, so that what is undone is what was shown. */
  private operation?: OperationId;
  private rows: Row[] = [];
  private readonly summaryEl: HTMLElement;
  private readonly whenEl: HTMLElement;
  private readonly tabs: CountTabs<Row['fate']>;
  private readonly list: VirtualList<Row>;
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
    this.tabs = new CountTabs(this.contentEl, FATES, () => {
      this.drawRows();
      this.list.scrollTo(0);
    });
    this.list = new VirtualList(this.contentEl, {
      cls: 'palee-safety-list',
      rowHeight: 35,
      drawRow: (row, el) => this.drawRow(row, el),
    });
    this.asideEl = this.buttonsEl.createDiv('palee-aside');
    this.cancelButton = this.addButton('Cancel', () => this.close());
    this.undoButton = this.addMainButton('Undo', () => this.undo()).setDisabled(true);
    this.drawRows();
  }

  override onOpen(): void {
    this.plugin.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  protected override onPreviewFailed(): void {
    this.showNothing('There is no preview.', '');
  }

  private async refresh(): Promise<void> {
    const preview = await this.preview(async (palee) => (await palee.previewUndo(this.operation)) ?? null);
    if (preview === undefined) return;
    if (preview === null)
      return this.showNothing(
        'There is nothing to undo.',
        'Whatever PALEE changes in your notes can be undone here.',
      );
    const { summary, entry, restored, removed, left } = preview;
    this.operation = entry.operation.id;
    this.rows = rowsOf(preview);
    this.summaryEl.setText(summary);
    this.whenEl.setText(when(entry.operation.at));
    this.asideEl.setText('Your later edits are kept.');
    this.tabs.show(
      { restored: restored.length, removed: removed.length, attention: left.length },
      this.rows.length,
    );
    this.drawRows();
    this.cancelButton.setButtonText('Cancel');
    const isSpent = restored.length + removed.length === 0;
    this.undoButton.setButtonText(isSpent ? 'Remove from history' : 'Undo').setDisabled(false);
    this.undoButton.buttonEl.show();
  }

  private showNothing(summary: string, aside: string): void {
    this.rows = [];
    this.summaryEl.setText(summary);
    this.whenEl.setText(aside);
    this.asideEl.empty();
    this.tabs.hide();
    this.drawRows();
    this.cancelButton.setButtonText('Close');
    this.undoButton.buttonEl.hide();
  }

  private drawRows(): void {
    const { chosen } = this.tabs;
    this.list.el.toggle(this.rows.length > 0);
    this.list.setItems(chosen ? this.rows.filter(({ fate }) => fate === chosen) : this.rows);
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
    else if (this.isShown) await this.refresh();
  }
}
