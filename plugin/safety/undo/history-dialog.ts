// The changes that can still be undone, the newest first.
import { ButtonComponent, setIcon } from 'obsidian';
import type { HistoryEntry, OperationKind } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { LiveDialog } from '../../ui/live-dialog';
import { count } from '../../ui/numbers';
import { VirtualList } from '../../ui/virtual-list';
import { when } from '../when';
import { UndoDialog } from './undo-dialog';

const ICONS: Partial<Record<OperationKind, string>> = {
  adopt: 'graduation-cap',
  import: 'map',
  unadopt: 'circle-off',
  repair: 'wrench',
  review: 'repeat',
  assess: 'gauge',
  prerequisites: 'git-fork',
  create: 'file-plus',
};

export class HistoryDialog extends LiveDialog {
  private readonly summaryEl: HTMLElement;
  private readonly list: VirtualList<HistoryEntry>;
  private namesDevices = false;

  constructor(plugin: PaleePlugin) {
    super(plugin, 'History of changes', 'palee-history');
    this.summaryEl = this.contentEl.createDiv({ cls: 'palee-aside', attr: { role: 'status' } });
    this.list = new VirtualList(this.contentEl, {
      cls: 'palee-safety-list',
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
        ? 'Undo any of these, in any order. You first see what it would take back.'
        : 'There is nothing to undo. Each adoption, import, review and repair will be listed here.',
    );
    this.list.el.toggle(entries.length > 0);
    this.list.setItems(entries);
  }

  private drawEntry({ operation, notes }: HistoryEntry, el: HTMLElement): void {
    const line = el.createDiv('palee-row mod-two-lines');
    setIcon(line.createDiv('palee-row-icon'), ICONS[operation.kind] ?? 'pencil');
    const text = line.createDiv('palee-row-text');
    text.createDiv({ cls: 'palee-history-label', text: operation.label });
    const facts = [
      when(operation.at),
      count(notes, 'note'),
      ...(this.namesDevices ? [operation.device] : []),
    ];
    text.createDiv({ cls: 'palee-aside', text: facts.join(' · ') });
    new ButtonComponent(line).setButtonText('Undo…').onClick(() =>
      new UndoDialog(this.plugin, {
        operation: operation.id,
        onUndone: () => void this.refresh(),
        onOpenNote: () => this.close(),
      }).open(),
    );
  }
}
