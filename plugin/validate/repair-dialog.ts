// Repairs of some notes or all: each value before and after, then the write.
import type { ButtonComponent } from 'obsidian';
import type { Repair, RepairRequest } from '../../bridge/core';
import type { Context } from '../context';
import { drawFieldChanges } from '../ui/field-changes';
import { LiveDialog } from '../ui/live-dialog';
import { drawNoteRow } from '../ui/note-row';
import { count } from '../ui/numbers';
import { ProblemList } from '../ui/problems';
import { addSummary } from '../ui/summary';
import { VirtualList } from '../ui/virtual-list';

export class RepairDialog extends LiveDialog {
  private readonly summaryEl: HTMLElement;
  private readonly problems: ProblemList;
  private readonly list: VirtualList<Repair>;
  private readonly repairButton: ButtonComponent;

  constructor(
    context: Context,
    title: string,
    private readonly request: RepairRequest,
  ) {
    super(context, title, 'palee-repair');
    const el = this.contentEl;
    this.summaryEl = addSummary(el, 'Reading notes…');
    this.problems = new ProblemList(this.app, el, { onOpen: () => this.close() });
    this.list = new VirtualList(el, {
      cls: 'palee-short-list',
      rowHeight: 60,
      drawRow: ({ path, changes }, rowEl) => drawFieldChanges(drawNoteRow(rowEl, path, 'wrench'), changes),
    });
    this.list.el.hide();
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'Nothing else changes. You can undo this.' });
    this.addButton('Cancel', () => this.close());
    this.repairButton = this.addMainButton('Repair', () =>
      this.change((palee) => palee.repair(this.request)),
    ).setDisabled(true);
  }

  protected override onPreviewFailed(): void {
    this.show('There is no preview.', []);
  }

  protected async refresh(): Promise<void> {
    const preview = await this.preview(
      (palee) => palee.previewRepair(this.request),
      (progress) => progress.done > 0 && this.summaryEl.setText(progress.message),
    );
    if (!preview) return;
    this.problems.show([], preview.problems);
    this.show(preview.summary, preview.repairs);
  }

  private show(summary: string, repairs: Repair[]): void {
    this.summaryEl.setText(summary);
    this.list.el.toggle(repairs.length > 0);
    this.list.setItems(repairs);
    this.repairButton
      .setButtonText(repairs.length > 0 ? `Repair ${count(repairs.length, 'note')}` : 'Repair')
      .setDisabled(repairs.length === 0);
  }
}
