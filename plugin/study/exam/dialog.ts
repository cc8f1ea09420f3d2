// Sets or changes an exam, and says meanwhile whether its minutes would be enough.
import { Notice, type ButtonComponent, type TextComponent } from 'obsidian';
import type { Exam, ExamPreview, ExamRequest, Palee, Scope, ScopeEdit } from '../../../bridge/core';
import type { Context } from '../../context';
import { ChangeDialog } from '../../ui/change-dialog';
import { addButton } from '../../ui/controls';
import { addField } from '../../ui/field';
import { NewNotes } from '../../ui/new-notes';
import { runWithProgress } from '../../ui/notices';
import { drawChips } from '../scope-chips';
import { ScopePicker } from '../scope-picker';

const UNDO_MILLIS = 12_000;

/** Gives a receipt, with nothing for the history: an exam changes no note. */
const told = (message: string) => ({ message, operation: null, notes: 0, problems: [], exit_code: 0 });

export class ExamDialog extends ChangeDialog {
  private readonly request: ExamRequest & { scope: Scope };
  private readonly scopeEl = createDiv('palee-exam-scope');
  private readonly outlookEl = createDiv({ cls: 'palee-exam-outlook', attr: { role: 'status' } });
  private readonly newNotes = new NewNotes(this.context);
  private readonly minutesField: TextComponent;
  private readonly saveButton: ButtonComponent;

  /** With a day, `given` is an exam to change. */
  constructor(context: Context, given: Partial<Exam> = {}) {
    super(context, given.on ? 'Change the exam' : 'Set an exam', 'palee-exam-dialog');
    const { name = '', on = '', minutes = context.core.palee?.usualExamMinutes() ?? '', scope } = given;
    const was = on ? name : undefined;
    this.request = { name, on, minutes: String(minutes), scope: { ...scope, goal: undefined }, was };
    this.addInput(this.contentEl, 'Name', 'name', { type: 'text', placeholder: 'Finals' });
    const rowEl = this.contentEl.createDiv('palee-exam-row');
    this.addInput(rowEl, 'Day', 'on', { type: 'date', min: context.core.palee?.day() ?? '' });
    this.minutesField = this.addInput(rowEl, 'Minutes a day', 'minutes', { type: 'number', min: 1 });
    addField(this.contentEl, 'Topics', ({ controlEl }) => controlEl.append(this.scopeEl));
    this.contentEl.append(this.newNotes.el, this.outlookEl);
    if (was !== undefined)
      this.addButton('Remove', () => this.remove(was, given))
        .setDestructive()
        .setClass('palee-exam-remove');
    this.addButton('Cancel', () => this.close());
    this.saveButton = this.addMainButton('Save', () => this.save());
    this.drawScope();
  }

  override onOpen(): void {
    this.context.changes.watch(this.lifetime, () => void this.newNotes.show(this.request.scope));
    void this.update();
  }

  private addInput(
    parent: HTMLElement,
    label: string,
    key: 'name' | 'on' | 'minutes',
    attrs: Record<string, string | number>,
  ): TextComponent {
    let added!: TextComponent;
    addField(parent, label, (field) => field.addText((text) => (added = text)));
    added.inputEl.setAttrs(attrs);
    return added.setValue(this.request[key] ?? '').onChange((typed) => {
      this.request[key] = typed;
      void this.update();
    });
  }

  private drawScope(): void {
    const { context, scopeEl, request } = this;
    const edit = (change: ScopeEdit) => {
      request.scope = context.core.palee?.editScope(request.scope, change) ?? request.scope;
      this.drawScope();
      void this.update();
    };
    void this.newNotes.show(request.scope);
    scopeEl.empty();
    if (drawChips(context, scopeEl, request.scope, edit) > 0) return;
    scopeEl.createSpan({ text: 'All topics' });
    addButton(
      scopeEl,
      'Narrow',
      () => new ScopePicker(context, (add) => edit({ add })).open(),
      'palee-small',
    );
  }

  private async update(): Promise<void> {
    if (!this.request.name || !this.request.on) {
      this.cancelPreview();
      this.clearFailure();
      this.onPreviewFailed();
      this.outlookEl.createDiv({
        cls: 'palee-aside',
        text: 'With a name and a day, PALEE says what it will take.',
      });
      return;
    }
    const preview = await this.preview((palee) => palee.previewExam(this.request));
    if (preview) this.drawOutlook(preview);
  }

  protected override onPreviewFailed(): void {
    this.outlookEl.empty();
    this.saveButton.setDisabled(true);
  }

  private drawOutlook({ exam, replaces }: ExamPreview): void {
    const { outlookEl: el } = this;
    el.empty();
    el.createDiv({ cls: 'palee-exam-verdict', text: exam.verdict }).toggleClass(
      'mod-warning',
      !exam.on_track,
    );
    el.createDiv({ cls: 'palee-aside', text: exam.detail });
    if (replaces) el.createDiv({ cls: 'palee-aside mod-warning', text: replaces });
    this.saveButton.setDisabled(false);
    if (exam.minutes_needed === null) return;
    const needed = String(exam.minutes_needed);
    const take = () => {
      this.minutesField.setValue((this.request.minutes = needed));
      return this.update();
    };
    addButton(el, `Plan ${needed} minutes a day`, take, 'palee-small');
  }

  private async save(): Promise<void> {
    if (await this.change(async (palee) => told((await palee.setExam(this.request)).message)))
      this.context.changes.refresh();
  }

  private async remove(name: string, { on, minutes, scope, since }: Partial<Exam>): Promise<void> {
    const { context } = this;
    const message = await runWithProgress(context, (palee) => palee.removeExam(name));
    if (message === undefined) return;
    this.closeNow();
    context.changes.refresh();
    const content = createFragment();
    content.createDiv({ text: message });
    const setAgain = (palee: Palee) => palee.setExam({ name, on, minutes: String(minutes), scope, since });
    addButton(content.createDiv('palee-notice-actions'), 'Undo', async () => {
      await runWithProgress(context, setAgain);
      context.changes.refresh();
    });
    new Notice(content, UNDO_MILLIS);
  }
}
