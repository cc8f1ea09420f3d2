// The second step: the course's name and its notes.
import { type ButtonComponent, Setting, type TextComponent, type ToggleComponent } from 'obsidian';
import type { CourseNote, CourseNotes, CourseRequest } from '../../../bridge/core';
import type { Context } from '../../context';
import { ChangeDialog } from '../../ui/change-dialog';
import { addField } from '../../ui/field';
import { drawNoteName, drawNoteRow } from '../../ui/note-row';
import { count, formatNumber } from '../../ui/numbers';
import { addSummary } from '../../ui/summary';
import { VirtualList } from '../../ui/virtual-list';
import { ProposalDialog } from './proposal-dialog';

export class NotesDialog extends ChangeDialog {
  private course?: CourseNotes;
  private hasTicked = false;
  private nameField!: TextComponent;
  private linkedToggle!: ToggleComponent;
  private readonly nameEl = this.contentEl.createDiv();
  private readonly linked = new Setting(this.contentEl);
  private readonly summaryEl = addSummary(this.contentEl, 'Reading notes…');
  private readonly list = new VirtualList<CourseNote>(this.contentEl, {
    cls: 'mod-fill',
    rowHeight: 35,
    drawRow: (row, el) => this.drawRow(row, el),
  });
  private readonly nextButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly request: CourseRequest,
    goBack?: () => void,
  ) {
    super(context, 'Choose the notes', 'mod-wide', 'mod-tall', 'palee-start');
    addField(this.nameEl, 'Name of the course', (field) =>
      field.addText((text) => (this.nameField = text.setValue(request.name ?? ''))),
    );
    this.linked
      .setDesc('Each comes before the first note that links to it.')
      .addToggle((toggle) => (this.linkedToggle = toggle.onChange(() => this.draw())))
      .settingEl.hide();
    this.addButton(goBack ? 'Back' : 'Cancel', () => this.leave(goBack));
    this.nextButton = this.addMainButton('Continue', () => this.propose()).setDisabled(true);
  }

  override async onOpen(): Promise<void> {
    if (this.course) return;
    const course = await this.preview((palee) => palee.courseNotes(this.request));
    if (!course) return;
    this.course = course;
    if (!this.nameField.getValue()) this.nameField.setValue(course.name);
    const linked = course.rows.filter(({ is_linked }) => is_linked).length;
    this.linked
      .setName(`Take in the ${count(linked, 'note')} that these link to`)
      .settingEl.toggle(linked > 0);
    this.linkedToggle.setValue(course.with_linked);
    if (course.topics > 0) this.setTitle(`Add notes to ${course.name}`).nameEl.hide();
    this.draw();
  }

  protected override get isEdited(): boolean {
    return super.isEdited || this.hasTicked;
  }

  protected override onPreviewFailed(): void {
    if (!this.course) this.summaryEl.setText('There are no notes to show.');
  }

  private get rows(): CourseNote[] {
    return this.course?.rows.filter(({ is_linked }) => !is_linked || this.linkedToggle.getValue()) ?? [];
  }

  private get ticked(): string[] {
    return this.rows.filter(({ is_ticked }) => is_ticked).map(({ path }) => path);
  }

  private draw(): void {
    this.list.setItems(this.rows);
    this.drawSummary();
  }

  private drawSummary(): void {
    const [ticked, total] = [this.ticked.length, this.rows.length];
    const summary = `${formatNumber(ticked)} of ${count(total, 'note')} will join.`;
    this.summaryEl.setText(total > 0 ? summary : 'No new note matches.');
    const isLeaving = ticked === 0 && total > 0 && Boolean(this.course?.topics);
    this.nextButton
      .setButtonText(isLeaving ? 'Leave them out' : 'Continue')
      .setDisabled(ticked === 0 && !isLeaving);
  }

  private drawRow(row: CourseNote, el: HTMLElement): void {
    if (!row.is_usable) return void drawNoteRow(el, row.path, 'minus', row.reason);
    el.setAttr('data-path', row.path);
    const line = el.createDiv('palee-row');
    const label = line.createEl('label', 'palee-row-main');
    const box = label.createEl('input', { type: 'checkbox' });
    box.checked = row.is_ticked;
    box.addEventListener('change', () => {
      [row.is_ticked, this.hasTicked] = [box.checked, true];
      this.drawSummary();
    });
    drawNoteName(label, row.path, '', row.title);
    line.createDiv({ cls: 'palee-row-reason', text: row.reason || (row.is_linked ? 'Linked' : '') });
  }

  private async propose(): Promise<void> {
    const { ticked } = this;
    const request = {
      name: this.nameField.getValue(),
      scope: this.course?.scope,
      with_linked: this.linkedToggle.getValue(),
    };
    const proposal = await this.preview((palee) => palee.proposeCourse(request, ticked));
    if (!proposal) return;
    if (proposal.notes === 0) {
      await this.change(async (palee) => (await palee.startCourse(proposal.id, new Uint32Array())).receipt);
      return;
    }
    const { isEdited } = this;
    this.closeNow();
    new ProposalDialog(this.context, proposal, { isEdited, reopen: () => this.open() }).open();
  }
}
