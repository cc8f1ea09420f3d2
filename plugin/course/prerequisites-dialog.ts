// Adds and removes a topic's prerequisites by title. The core judges each step, and Save writes them all.
import { setIcon, type ButtonComponent } from 'obsidian';
import type { DependPreview, Prerequisite, Suggestion } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { addIconButton } from '../ui/controls';
import { addField } from '../ui/field';
import { drawFieldChanges } from '../ui/field-changes';
import { TopicField } from '../ui/topic-field';
import { namesNote } from '../ui/note-link';

interface Steps {
  add: string[];
  remove: string[];
}

export class PrerequisitesDialog extends ChangeDialog {
  /** Only those that the core has accepted. */
  private steps: Steps = { add: [], remove: [] };
  private shown?: DependPreview;
  /** A step builds on the one before it, however quickly it follows. False if the core refused it. */
  private lastStep = Promise.resolve(true);
  private suggestions?: Suggestion[];
  /** Suggesting reads the whole vault, so it gives way to each step and then begins again. */
  private suggesting?: AbortController;
  private field!: TopicField;
  private readonly suggestedEl: HTMLElement;
  private readonly listEl: HTMLElement;
  private readonly changesEl: HTMLElement;
  private readonly saveButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly topic: string,
  ) {
    super(context, 'Prerequisites', 'mod-growing', 'palee-prerequisites');
    addField(this.contentEl, 'Add a prerequisite', ({ controlEl }) => {
      this.field = new TopicField(context, controlEl, {
        admits: ({ path }) =>
          path !== topic && !this.shown?.prerequisites.some((one) => one.topic?.path === path),
        onChoose: ({ path }) => this.add(path),
      });
    });
    this.field.inputEl.addEventListener('input', () => this.drawSaveButton());
    this.listEl = this.contentEl.createDiv({ cls: 'palee-list', attr: { role: 'list' } });
    this.suggestedEl = this.contentEl.createDiv('palee-prerequisites-suggested');
    this.changesEl = this.contentEl.createDiv();
    this.addButton('Cancel', () => this.close());
    this.saveButton = this.addMainButton('Save', () => this.save()).setDisabled(true);
  }

  override onOpen(): void {
    this.lifetime.register(() => this.suggesting?.abort());
    this.attempt((steps) => steps);
  }

  /** The editor works without suggestions, so a failure here is not shown. */
  private async suggest(): Promise<void> {
    const { signal } = (this.suggesting = new AbortController());
    const found = await this.context.core
      .run((palee) => palee.suggestPrerequisites({ topic: this.topic }), { signal })
      .catch(() => undefined);
    if (!found && signal.aborted) return;
    this.suggestions = found?.suggestions ?? [];
    this.drawSuggestions();
  }

  private add(path: string): void {
    this.attempt(({ add, remove }) => ({ add: [...add, path], remove }));
  }

  private drawSuggestions(): void {
    const open = (this.suggestions ?? []).filter(
      ({ needs }) => !this.shown?.prerequisites.some(({ topic }) => topic?.path === needs),
    );
    this.suggestedEl.empty();
    if (open.length > 0) this.suggestedEl.createDiv({ cls: 'palee-aside', text: 'Suggested by its note' });
    for (const { needs, needs_title, likely, reason } of open) {
      const row = this.suggestedEl.createDiv('palee-row mod-two-lines');
      const textEl = row.createDiv('palee-row-text');
      textEl.createDiv({ text: needs_title });
      textEl.createDiv({ cls: 'palee-aside', text: reason });
      row.createDiv({ cls: 'palee-row-reason', text: likely ? 'Likely' : '' });
      addIconButton(row, 'plus', `Add ${needs_title}`, () => {
        this.field.inputEl.focus();
        this.add(needs);
      });
    }
  }

  protected override get isEdited(): boolean {
    return this.field.typed !== '' || Boolean(this.shown?.changes.length);
  }

  private drawSaveButton(): void {
    this.saveButton.setDisabled(!this.isEdited);
  }

  private attempt(change: (steps: Steps) => Steps): void {
    this.lastStep = this.lastStep.then(async () => {
      this.suggesting?.abort();
      const steps = change(this.steps);
      const preview = await this.preview((palee) => palee.previewDepend({ topic: this.topic, ...steps }));
      if (preview) {
        [this.steps, this.shown] = [steps, preview];
        this.draw(preview);
      }
      this.drawSaveButton();
      if (this.shown && this.isShown && !this.suggestions) void this.suggest();
      return preview !== undefined;
    });
  }

  private draw({ topic, prerequisites, changes }: DependPreview): void {
    this.setTitle(`Prerequisites of ${topic.title}`);
    this.listEl.empty();
    for (const prerequisite of prerequisites) this.drawPrerequisite(prerequisite);
    if (prerequisites.length === 0) {
      this.listEl.createDiv({ cls: 'palee-empty', text: 'No prerequisites: it can be started at any time.' });
    }
    this.drawSuggestions();
    this.changesEl.empty();
    if (changes.length > 0) drawFieldChanges(this.changesEl, changes);
  }

  private drawPrerequisite({ reference, topic }: Prerequisite): void {
    const row = this.listEl.createDiv({ cls: 'palee-row', attr: { role: 'listitem' } });
    const main = namesNote(row.createDiv('palee-row-main'), topic?.path);
    const name = topic?.title ?? reference;
    row.toggleClass('is-unknown', !topic);
    setIcon(main.createDiv('palee-row-icon'), topic ? 'file-text' : 'triangle-alert');
    main.createSpan({ cls: 'palee-row-name', text: name });
    main.createSpan({ cls: 'palee-row-folder', text: topic?.path ?? 'Not a topic' });
    const button = row.createEl('button', {
      cls: 'clickable-icon',
      attr: { 'aria-label': `Remove ${name}` },
    });
    setIcon(button, 'x');
    button.addEventListener('click', () => {
      button.disabled = true;
      this.field.inputEl.focus();
      this.attempt(({ add, remove }) =>
        topic && add.includes(topic.path)
          ? { add: add.filter((path) => path !== topic.path), remove }
          : { add, remove: [...remove, reference] },
      );
      void this.lastStep.then(() => (button.disabled = false));
    });
  }

  private async save(): Promise<void> {
    const before = this.lastStep;
    if (!(await this.field.settle())) return;
    // If the title that was still in the field is refused, the reason must be seen first.
    if (!(await this.lastStep) && this.lastStep !== before) return;
    this.suggesting?.abort();
    await this.change((palee) => palee.depend({ topic: this.topic, ...this.steps }));
  }
}
