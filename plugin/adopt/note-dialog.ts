// Adopting one note, with its title, difficulty and prerequisites.
import type { ButtonComponent, DropdownComponent, TextComponent } from 'obsidian';
import type { AdoptRequest, OneNote } from '../../bridge/core';
import type { Context } from '../context';
import { DIFFICULTIES } from '../ui/difficulty';
import { addField } from '../ui/field';
import { drawFieldChanges } from '../ui/field-changes';
import { LiveDialog } from '../ui/live-dialog';
import { PrerequisiteField } from '../ui/prerequisite-field';
import { drawProblem } from '../ui/problems';
import { drawAddedLines } from './added-lines';

export class NoteDialog extends LiveDialog {
  /** Holds only what the user has changed, since anything in it replaces the note's own value. */
  private request: AdoptRequest;
  private titleField!: TextComponent;
  private difficultyField!: DropdownComponent;
  private readonly prerequisiteField: PrerequisiteField;
  private readonly remarksEl: HTMLElement;
  private readonly linesEl: HTMLElement;
  private readonly adoptButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly path: string,
  ) {
    super(context, 'Adopt as a topic', 'mod-growing', 'palee-adopt-note');
    this.request = { paths: [path] };
    const el = this.contentEl;
    el.createDiv({ cls: 'palee-aside', text: path });
    const fields = el.createDiv('palee-adopt-note-fields');
    addField(fields, 'Title', (field) => field.addText((text) => (this.titleField = text)));
    addField(fields, 'Difficulty', (field) =>
      field.addDropdown((dropdown) => (this.difficultyField = dropdown)),
    );
    this.titleField.onChange((title) => this.choose({ title }));
    this.titleField.inputEl.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.isComposing) this.adoptButton.buttonEl.click();
    });
    this.difficultyField
      .addOptions(DIFFICULTIES)
      .setValue('')
      .onChange((difficulty) => this.choose({ difficulty }));
    this.prerequisiteField = new PrerequisiteField(context, el, (references) =>
      this.choose({ depends_on: references }),
    );
    this.remarksEl = el.createDiv('palee-adopt-remarks');
    const details = el.createEl('details', 'palee-details');
    details.createEl('summary', { text: 'Lines that will be added' });
    this.linesEl = details.createDiv();

    this.addButton('Cancel', () => this.close());
    this.adoptButton = this.addMainButton('Adopt', () => this.adopt()).setDisabled(true);
  }

  protected override get isEdited(): boolean {
    return super.isEdited || this.request.depends_on !== undefined;
  }

  private async adopt(): Promise<void> {
    if (!(await this.prerequisiteField.settle())) return;
    // Enter may come before the preview of the last keystroke.
    await this.change(async (palee) => palee.adopt((await palee.previewAdoption(this.request)).id));
  }

  protected override onPreviewFailed(): void {
    this.adoptButton.setDisabled(true);
    // If the user has changed nothing, the fault is in the note, so the fields are hidden.
    this.modalEl.toggleClass('is-refused', Object.keys(this.request).length === 1);
  }

  private choose(choice: AdoptRequest): void {
    this.request = { ...this.request, ...choice };
    void this.refresh();
  }

  protected async refresh(): Promise<void> {
    const { request, path } = this;
    const preview = await this.preview(async (palee) => ({
      ...(await palee.previewAdoption(request)),
      lines: await palee.adoptionLines(request, path),
    }));
    if (!preview?.one_note) return;
    this.fill(preview.one_note);
    for (const problem of preview.warnings)
      drawProblem(this.app, this.remarksEl, problem, { severity: 'warning' });
    this.linesEl.empty();
    drawAddedLines(this.linesEl, preview.lines, preview.one_note.prerequisites);
    this.modalEl.removeClass('is-refused');
    this.adoptButton.setDisabled(false);
  }

  private fill({ title, difficulty, prerequisites, replaces }: OneNote): void {
    if (this.request.title === undefined) this.titleField.setValue(title);
    this.titleField.setPlaceholder(title);
    this.difficultyField.setValue(difficulty);
    this.prerequisiteField.show(prerequisites);
    this.remarksEl.empty();
    if (replaces.length === 0) return;
    this.remarksEl.createDiv({ cls: 'palee-aside', text: "This replaces the note's own:" });
    drawFieldChanges(this.remarksEl, replaces);
  }
}
