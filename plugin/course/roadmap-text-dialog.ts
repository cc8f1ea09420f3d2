// A dialog around the text of a roadmap that PALEE wrote, which can be edited and kept as a note.
import type { ButtonComponent } from 'obsidian';
import type { Draft, Export, Palee } from '../../bridge/core';
import type PaleePlugin from '../main';
import { RoadmapEditor } from '../roadmap/text-editor';
import { ChangeDialog } from '../ui/change-dialog';
import { openNote } from '../ui/note-link';
import { ProblemList } from '../ui/problems';
import { describeProgress } from '../ui/progress';

/** A text field with more than this stalls the page. */
const EDITABLE_LETTERS = 60_000;

export abstract class RoadmapTextDialog extends ChangeDialog {
  private roadmap?: Draft | Export;
  private readonly summaryEl: HTMLElement;
  private readonly warnings: ProblemList;
  private readonly editor: RoadmapEditor;
  private readonly lengthEl: HTMLElement;
  private readonly actions: ButtonComponent[] = [];

  /** `folder` is where the note goes. */
  constructor(
    plugin: PaleePlugin,
    title: string,
    protected readonly folder: string,
  ) {
    super(plugin, title, 'mod-wide', 'mod-tall', 'palee-sheet');
    const el = this.contentEl;
    this.summaryEl = el.createDiv({ cls: 'palee-summary', attr: { role: 'status' } });
    this.warnings = new ProblemList(this.app, el, { onOpen: () => this.close() });
    this.editor = new RoadmapEditor(el).setPlaceholder('').onChange(() => this.onEdit?.());
    this.lengthEl = el.createDiv({
      cls: 'palee-aside',
      text: 'This is only the beginning. Save it as a note to edit it.',
    });
    this.lengthEl.hide();
  }

  protected onEdit?(): void;

  protected get isEditable(): boolean {
    return (this.roadmap?.text.length ?? 0) <= EDITABLE_LETTERS;
  }

  protected get text(): string {
    return this.isEditable ? this.editor.getValue() : (this.roadmap?.text ?? '');
  }

  /** Keeps the button disabled while there is no text. */
  protected needsText(button: ButtonComponent): void {
    this.actions.push(button.setDisabled(true));
  }

  protected async show<T extends Draft | Export>(
    write: (palee: Palee) => Promise<T>,
  ): Promise<T | undefined> {
    for (const button of this.actions) button.setDisabled(true);
    const roadmap = await this.preview(write, (progress) =>
      this.summaryEl.setText(describeProgress(progress)),
    );
    if (!roadmap) return undefined;
    this.roadmap = roadmap;
    this.summaryEl.setText(roadmap.summary);
    this.warnings.show([], roadmap.warnings);
    this.editor.setValue(this.isEditable ? roadmap.text : roadmap.text.slice(0, EDITABLE_LETTERS / 10));
    this.editor.inputEl.readOnly = !this.isEditable;
    this.editor.inputEl.setSelectionRange(0, 0);
    this.lengthEl.toggle(!this.isEditable);
    for (const button of this.actions) button.setDisabled(false);
    return roadmap;
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.empty();
    this.editor.setValue('');
  }

  protected async save(): Promise<void> {
    let path = '';
    const receipt = await this.change(async (palee) => {
      const saved = await palee.saveRoadmap(this.folder, this.roadmap?.title ?? '', this.text);
      path = saved.path;
      return saved.receipt;
    });
    if (receipt) await openNote(this.app, path);
  }
}
