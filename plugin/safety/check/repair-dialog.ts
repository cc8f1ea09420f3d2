// The safe repairs of some notes or all: each value before and after, then the write.
import type { ButtonComponent } from 'obsidian';
import type { Repair, RepairRequest } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { ChangeDialog } from '../../ui/change-dialog';
import { drawFieldChanges } from '../../ui/field-changes';
import { count } from '../../ui/numbers';
import { ProblemList } from '../../ui/problems';
import { describeProgress } from '../../ui/progress';
import { VirtualList } from '../../ui/virtual-list';
import { drawNoteRow } from '../note-row';

export class RepairDialog extends ChangeDialog {
  private readonly request: RepairRequest;
  private readonly summaryEl: HTMLElement;
  private readonly problems: ProblemList;
  private readonly list: VirtualList<Repair>;
  private readonly repairButton: ButtonComponent;

  /** With no notes in `only`, every safe repair is made. */
  constructor(plugin: PaleePlugin, only: string[]) {
    super(plugin, only.length === 1 ? 'Repair this note' : 'Repair what is safe', 'palee-repair');
    this.request = { safe_repairs: true, only };
    const el = this.contentEl;
    this.summaryEl = el.createDiv({ cls: 'palee-summary', text: 'Reading notes…', attr: { role: 'status' } });
    this.problems = new ProblemList(this.app, el, { onOpen: () => this.close() });
    this.list = new VirtualList(el, {
      cls: 'palee-safety-list',
      rowHeight: 60,
      drawRow: ({ path, changes }, rowEl) => drawFieldChanges(drawNoteRow(rowEl, path, 'wrench'), changes),
    });
    this.list.el.hide();
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'Nothing else changes. You can undo this.' });
    this.addButton('Cancel', () => this.close());
    this.repairButton = this.addMainButton('Repair', () => this.repair()).setDisabled(true);
  }

  override onOpen(): void {
    this.plugin.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  protected override onPreviewFailed(): void {
    this.show('There is no preview.', []);
  }

  private async refresh(): Promise<void> {
    const preview = await this.preview(
      (palee) => palee.previewRepair(this.request),
      (progress) => progress.done > 0 && this.summaryEl.setText(describeProgress(progress)),
    );
    if (!preview) return;
    this.problems.show([], preview.problems);
    this.show(preview.repairs.length > 0 ? preview.summary : 'There is nothing to repair.', preview.repairs);
  }

  private show(summary: string, repairs: Repair[]): void {
    this.summaryEl.setText(summary);
    this.list.el.toggle(repairs.length > 0);
    this.list.setItems(repairs);
    this.repairButton
      .setButtonText(repairs.length > 0 ? `Repair ${count(repairs.length, 'note')}` : 'Repair')
      .setDisabled(repairs.length === 0);
  }

  private async repair(): Promise<void> {
    const receipt = await this.change((palee) => palee.repair(this.request));
    if (!receipt && this.isShown) await this.refresh();
  }
}
