// The first step: the courses that the vault has.
import { setIcon } from 'obsidian';
import type { CourseOffer, CourseRequest } from '../../../bridge/core';
import type { Context } from '../../context';
import { openImport } from '../../roadmap';
import { ChangeDialog } from '../../ui/change-dialog';
import { addButton } from '../../ui/controls';
import { FolderPicker } from '../../ui/folder-picker';
import { PARTS } from '../../ui/scope-choices';
import { addSummary } from '../../ui/summary';
import { NotesDialog } from './notes-dialog';

export class ChooseDialog extends ChangeDialog {
  private readonly summaryEl = addSummary(this.contentEl, 'Looking through your notes…');
  private readonly listEl = this.contentEl.createDiv('palee-list mod-fill');
  private hasList = false;

  constructor(context: Context) {
    super(context, 'Start a course', 'mod-wide', 'mod-tall', 'palee-start');
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'Nothing is changed until you confirm.' });
    this.addButton('Choose a folder', () => this.chooseFolder());
    this.addButton('Paste a plan', () =>
      this.leave(() => openImport(context, { text: '' }, () => this.open())),
    );
    this.addButton('Not now', () => this.close());
  }

  override async onOpen(): Promise<void> {
    if (this.hasList) return;
    const list = await this.preview(
      (palee) => palee.courses(),
      ({ phase, done, message }) => phase === 'reading' && done > 0 && this.summaryEl.setText(message),
    );
    if (!list) return;
    this.hasList = true;
    this.summaryEl.setText(list.summary);
    for (const course of list.courses) this.drawCourse(course);
    if (list.courses.length === 0) {
      this.listEl.createDiv({
        cls: 'palee-empty',
        text: 'Paste a plan, and PALEE makes a note for each topic.',
      });
    }
    this.listEl.querySelector('button')?.focus();
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.setText('Your notes could not be read.');
  }

  private drawCourse({ name, by, scope, description }: CourseOffer): void {
    const cls = 'palee-row palee-row-button mod-two-lines';
    const button = addButton(this.listEl, '', () => this.choose({ name, scope }), cls);
    setIcon(button.createDiv('palee-row-icon'), PARTS[by].icon);
    const textEl = button.createDiv('palee-row-text');
    textEl.createDiv({ cls: 'palee-start-name', text: name });
    textEl.createDiv({ cls: 'palee-aside', text: description });
    setIcon(button.createDiv('palee-row-icon'), 'chevron-right');
  }

  private chooseFolder(): void {
    new FolderPicker(this.context, 'Choose the folder of the course', (folder) =>
      this.choose({ scope: { folder: folder.path } }),
    ).open();
  }

  private choose(request: CourseRequest): void {
    this.leave(() => new NotesDialog(this.context, request, () => this.open()).open());
  }
}
