// Shows a course as a roadmap to share, which can be edited, copied and kept as a note.
import { Notice, type ButtonComponent } from 'obsidian';
import type { Export, Scope } from '../../bridge/core';
import type { Context } from '../context';
import { RoadmapEditor, saveAsNote } from '../roadmap';
import { ChangeDialog } from '../ui/change-dialog';
import { ProblemList } from '../ui/problems';
import { addSummary } from '../ui/summary';

export class ExportDialog extends ChangeDialog {
  private roadmap?: Export;
  /** The text that closing would not lose: as PALEE wrote it, or as it was copied. */
  private keptText = '';
  private readonly summaryEl: HTMLElement;
  private readonly warnings: ProblemList;
  private readonly editor: RoadmapEditor;
  private readonly actions: ButtonComponent[];

  constructor(
    context: Context,
    private readonly course: Scope,
  ) {
    super(context, 'Export a roadmap', 'mod-wide', 'mod-tall', 'palee-roadmap-text-dialog');
    this.summaryEl = addSummary(this.contentEl, '');
    this.warnings = new ProblemList(this.app, this.contentEl, { onOpen: () => this.close() });
    this.editor = new RoadmapEditor(this.contentEl).setPlaceholder('');
    // The answer will replace the text, and anything typed meanwhile.
    this.editor.inputEl.readOnly = true;
    this.addButton('Close', () => this.close());
    this.actions = [
      this.addButton('Copy', () => this.copy()).setDisabled(true),
      this.addMainButton('Save as note', () => this.save()).setDisabled(true),
    ];
  }

  override async onOpen(): Promise<void> {
    const roadmap = await this.preview(
      (palee) => palee.exportRoadmap(this.course),
      (progress) => this.summaryEl.setText(progress.message),
    );
    if (!roadmap) return;
    this.roadmap = roadmap;
    this.setTitle(`Export ${roadmap.title}`);
    this.summaryEl.setText(roadmap.summary);
    this.warnings.show([], roadmap.warnings);
    if (!this.editor.showStart(roadmap.text)) {
      const text = 'This is only the beginning. Save it as a note to edit it.';
      this.contentEl.createDiv({ cls: 'palee-aside', text });
    }
    this.keptText = this.text;
    for (const button of this.actions) button.setDisabled(false);
  }

  private get text(): string {
    return this.editor.inputEl.readOnly ? (this.roadmap?.text ?? '') : this.editor.getValue();
  }

  protected override get isEdited(): boolean {
    return this.text !== this.keptText && this.text.trim() !== '';
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.empty();
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.keptText = this.text;
      new Notice('Copied the roadmap.');
    } catch {
      new Notice('The roadmap could not be copied. Save it as a note instead.');
    }
  }

  private save(): Promise<void> {
    const [folder = ''] = [this.course.folder].flat();
    const title = this.roadmap?.title ?? '';
    return saveAsNote(this.app, (work) => this.change(work), { folder, title, text: this.text });
  }
}
