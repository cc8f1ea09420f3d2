// The changes that can still be undone or redone, the newest first.
import { ButtonComponent, setIcon } from 'obsidian';
import type { HistoryEntry, OperationKind } from '../../bridge/core';
import type { Context } from '../context';
import { LiveDialog } from '../ui/live-dialog';
import { count } from '../ui/numbers';
import { VirtualList } from '../ui/virtual-list';
import { formatMoment } from '../ui/moment';
import { UndoDialog } from './undo-dialog';

const ICONS: Partial<Record<OperationKind, string>> = {
  adopt: 'graduation-cap',
  import: 'map',
  unadopt: 'circle-off',
  repair: 'wrench',
  review: 'repeat',
  question: 'message-circle-question',
  assess: 'gauge',
  prerequisites: 'git-fork',
  create: 'file-plus',
  undo: 'undo-2',
};

export class HistoryDialog extends LiveDialog {
  private readonly summaryEl: HTMLElement;
  private readonly list: VirtualList<HistoryEntry>;
  private namesDevices = false;

  constructor(context: Context) {
    super(context, 'History of changes', 'palee-history');
    this.summaryEl = this.contentEl.createDiv({ cls: 'palee-aside', attr: { role: 'status' } });
    this.list = new VirtualList(this.contentEl, {
      cls: 'palee-short-list',
      rowHeight: 53,
      drawRow: (entry, el) => this.drawEntry(entry, el),
    });
    this.list.el.hide();
    this.addButton('Close', () => this.close());
  }

  protected async refresh(): Promise<void> {
    const entries = await this.preview((palee) => palee.history());
    if (!entries) return;
    this.namesDevices = new Set(entries.map(({ operation }) => operation.device)).size > 1;
    this.summaryEl.toggleClass('palee-empty', entries.length === 0);
    this.summaryEl.setText(
      entries.length > 0
        ? 'Undo or redo any of these. You first see what would change.'
        : 'There is nothing to undo. Each adoption, import, review and repair will be listed here.',
    );
    this.list.el.toggle(entries.length > 0);
    this.list.setItems(entries);
  }

  private drawEntry({ operation, notes, undid }: HistoryEntry, el: HTMLElement): void {
    const line = el.createDiv('palee-row mod-two-lines');
    line.toggleClass('is-undone', undid !== undefined);
    setIcon(line.createDiv('palee-row-icon'), ICONS[operation.kind] ?? 'pencil');
    const text = line.createDiv('palee-row-text');
    text.createDiv({ cls: 'palee-history-label', text: undid?.label ?? operation.label });
    const facts = [
      ...(undid ? ['Undone'] : []),
      formatMoment(operation.at),
      ...(notes > 0 ? [count(notes, 'note')] : []),
      ...(this.namesDevices ? [operation.device] : []),
    ];
    text.createDiv({ cls: 'palee-aside', text: facts.join(' · ') });
    new ButtonComponent(line).setButtonText(undid ? 'Redo…' : 'Undo…').onClick(() =>
      new UndoDialog(this.context, {
        direction: undid ? 'redo' : 'undo',
        operation: operation.id,
        onDone: () => void this.refresh(),
        onOpenNote: () => this.close(),
      }).open(),
    );
  }
}
