// Previews a roadmap, any other plan or a folder's draft against the vault, then imports it.
import { debounce, type ButtonComponent } from 'obsidian';
import type { ImportFate, ImportRow, PlanPreview } from '../../bridge/core';
import type { Context } from '../context';
import { FateList } from '../ui/fate-list';
import { LiveDialog } from '../ui/live-dialog';
import { showFailure } from '../ui/notices';
import { count } from '../ui/numbers';
import { ProblemList } from '../ui/problems';
import { addSummary } from '../ui/summary';
import { Choices } from './choices';
import { copyPrompt } from './prompt';
import { saveAsNote } from './save';
import { describe, nameOf, previewOf, textOf, type Source } from './source';
import { RoadmapEditor } from './text-editor';
import { drawTopicRow, type RowOwner } from './topic-row';

const TITLE = 'Import a roadmap';
const TYPING_MILLIS = 250;
const FATES: Record<ImportFate, string> = {
  create: 'New',
  update: 'Updated',
  unchanged: 'Unchanged',
  archive: 'To archive',
  left_out: 'Left out',
  failed: 'Will fail',
};

export class ImportDialog extends LiveDialog implements RowOwner {
  dragged?: RowOwner['dragged'];
  private plan?: PlanPreview;
  /** Whether the source is YAML that PALEE wrote and the learner has edited. */
  private isEditedDraft = false;
  /** The row that has been moved, and its control that is to keep the focus. */
  private moved?: [row: number, control: number];
  /** Where Save as note puts it. */
  private readonly folder: string;
  private readonly sourceEl: HTMLElement;
  private readonly choices: Choices;
  private readonly editor: RoadmapEditor;
  private readonly summaryEl: HTMLElement;
  private readonly problems: ProblemList;
  private readonly list: FateList<ImportFate, ImportRow>;
  private readonly promptButton: ButtonComponent;
  private readonly saveButton: ButtonComponent;
  private readonly importButton: ButtonComponent;
  private readonly refreshSoon = debounce(() => this.refresh(), TYPING_MILLIS, true);

  /** `back` reopens the dialog that led here. */
  constructor(
    context: Context,
    private source: Source,
    back?: () => void,
  ) {
    super(context, TITLE, 'mod-wide', 'mod-tall', 'palee-roadmap');
    this.folder = 'folder' in source ? source.folder : '';
    const el = this.contentEl;
    this.sourceEl = el.createDiv('palee-aside');
    this.editor = new RoadmapEditor(el).onChange((text) => this.onType(text));
    this.choices = new Choices(el, {
      change: () => void this.outdate().refresh(),
      type: () => this.outdate().refreshSoon(),
      toggleYaml: () => void this.drawText(),
    });
    this.summaryEl = addSummary(el, 'Reading…');
    this.problems = new ProblemList(this.app, el, {
      onOpen: this.onOpenNote,
      showLine: (line) => this.showLine(line),
    });
    this.list = new FateList(el, FATES, {
      cls: 'mod-fill',
      rowHeight: 35,
      drawRow: (row, rowEl, index) => drawTopicRow(this, row, rowEl, index),
    });

    this.buttonsEl.createDiv({
      cls: 'palee-aside',
      text: 'What you have written and learned stays as it is.',
    });
    this.addButton(back ? 'Back' : 'Cancel', () => this.leave(back));
    this.promptButton = this.addButton('Copy a prompt', () => copyPrompt(context));
    this.saveButton = this.addButton('Save as note', () => this.save());
    this.importButton = this.addMainButton('Import', () =>
      this.changeAsShown((palee, preview) => palee.importRoadmap(preview)),
    );
    this.draw(undefined, 'Reading…');
    void this.drawText();
  }

  override onOpen(): void {
    this.lifetime.register(() => this.refreshSoon.cancel());
    super.onOpen();
  }

  readonly onOpenNote = (): void => this.close();

  get movable(): number {
    const preview = this.plan?.preview;
    return preview && !this.list.tabs.chosen ? preview.total - preview.counts.archive : 0;
  }

  tick(id: string, isTicked: boolean): void {
    this.choices.tick(id, isTicked);
  }

  move(id: string, from: number, to: number, control: number): void {
    this.moved = [to, control];
    this.choices.move(id, to - from);
  }

  protected override get isEdited(): boolean {
    return super.isEdited || this.choices.isArranged;
  }

  protected override onPreviewFailed(): void {
    this.draw(
      undefined,
      'folder' in this.source ? 'Nothing can be drafted.' : 'This cannot be read as a plan.',
    );
  }

  /** Obsidian cannot open a YAML file or one on the device, so a copy opens here. */
  protected override showLine(line: number): void {
    const edit = async (text: string) => {
      this.source = { text, name: nameOf(this.source) };
      this.choices.hideYaml();
      await this.drawText();
      this.editor.selectLine(line);
    };
    textOf(this.context, this.source).then(edit, (error) => showFailure(this.app, error));
  }

  /** The one field holds the YAML while that is asked for, and otherwise what was pasted. */
  private async drawText(): Promise<void> {
    const { source, choices } = this;
    this.modalEl.toggleClass('has-editor', 'text' in source || choices.showsYaml);
    this.modalEl.toggleClass('shows-yaml', choices.showsYaml);
    this.sourceEl.setText(this.isEditedDraft ? 'Your draft, as YAML.' : describe(source));
    if (!choices.showsYaml) return this.editor.showWhole('text' in source ? source.text : '');
    try {
      const yaml = this.plan?.text ?? (await textOf(this.context, source));
      if (choices.showsYaml && !this.editor.showStart(yaml))
        this.sourceEl.setText('This is only the beginning. Edit it as a file or a note.');
    } catch (error) {
      showFailure(this.app, error);
    }
  }

  private onType(text: string): void {
    const wasYaml = this.choices.showsYaml;
    this.isEditedDraft ||= wasYaml && Boolean(this.plan?.text);
    this.source = { text, name: this.isEditedDraft ? 'Draft.yaml' : nameOf(this.source) };
    if (wasYaml) {
      this.choices.forget();
      this.sourceEl.setText(this.isEditedDraft ? 'Your draft, as YAML.' : describe(this.source));
      this.modalEl.removeClass('shows-yaml');
    }
    this.outdate().refreshSoon();
  }

  /** The preview is no longer of what is in sight. */
  private outdate(): this {
    this.importButton.setDisabled(true);
    this.saveButton.setDisabled(true);
    this.cancelPreview();
    return this;
  }

  protected async refresh(): Promise<void> {
    const { source } = this;
    if ('text' in source && source.text.trim() === '') {
      this.clearFailure();
      return this.draw(undefined, 'Paste a plan to see what it will change.');
    }
    const plan = await this.preview(
      (palee) => previewOf(this.context, palee, source, this.choices.request),
      (progress) => this.plan ?? this.summaryEl.setText(progress.message),
    );
    if (!plan) return;
    this.draw(plan, plan.preview.summary);
    if (this.choices.showsYaml) await this.drawText();
    else if ('folder' in source) this.sourceEl.setText(`${describe(source)}: ${plan.draft_summary}`);
  }

  private draw(plan: PlanPreview | undefined, summary: string): void {
    const { source } = this;
    const preview = plan?.preview;
    this.plan = plan;
    this.shown = preview?.id;
    this.setTitle(preview ? `Import ${preview.title}` : TITLE);
    this.summaryEl.setText(summary);
    this.choices.show(plan, Boolean(plan?.text) || !('text' in source));
    this.problems.show(preview?.errors ?? [], preview?.warnings);
    if (preview)
      this.list.show(preview, (fates, index) => this.context.core.palee?.importRows(fates, index, 1)[0]);
    else this.list.clear();
    if (this.moved) this.list.focusRow(...this.moved);
    this.moved = undefined;
    this.modalEl.toggleClass('has-no-rows', !preview?.total);
    this.promptButton.buttonEl.toggle(!plan && 'text' in source && !this.isEditedDraft);
    this.saveButton.setDisabled(false).buttonEl.toggle(Boolean(plan?.draft_summary) || this.isEditedDraft);
    const changing = preview?.changing ?? 0;
    this.importButton
      .setButtonText(changing > 0 ? `Import ${count(changing, 'topic')}` : 'Import')
      .setDisabled(changing === 0);
  }

  private save(): Promise<void> {
    const text = this.plan?.text ?? ('text' in this.source ? this.source.text : '');
    const title = this.plan?.preview.title ?? 'Draft';
    return saveAsNote(this.app, (work) => this.change(work), { folder: this.folder, title, text });
  }
}
