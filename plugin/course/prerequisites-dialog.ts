// Adds and removes a topic's prerequisites by title. The core judges each step, and Save writes them all.
import { setIcon, TextComponent, type ButtonComponent } from 'obsidian';
import type { DependPreview, Prerequisite } from '../../bridge/core';
import type PaleePlugin from '../main';
import { ChangeDialog } from '../ui/change-dialog';
import { addField } from '../ui/field';
import { drawFieldChanges } from '../ui/field-changes';
import { TopicSuggest } from '../ui/topic-picker';

interface Steps {
  add: string[];
  remove: string[];
}

export class PrerequisitesDialog extends ChangeDialog {
  /** Only those that the core has accepted. */
  private steps: Steps = { add: [], remove: [] };
  private shown?: DependPreview;
  /** A step builds on the one before it, however quickly it follows. */
  private lastStep = Promise.resolve();
  private inputEl!: HTMLInputElement;
  private readonly listEl: HTMLElement;
  private readonly changesEl: HTMLElement;
  private readonly saveButton: ButtonComponent;

  constructor(
    plugin: PaleePlugin,
    private readonly topic: string,
  ) {
    super(plugin, 'Prerequisites', 'palee-prerequisites');
    addField(this.contentEl, 'Add a prerequisite', ({ controlEl }) => {
      this.inputEl = new TextComponent(controlEl).setPlaceholder(
        'Type the title of a topic to learn first',
      ).inputEl;
    });
    new TopicSuggest(plugin, this.inputEl, {
      admits: ({ path }) =>
        path !== topic && !this.shown?.prerequisites.some((one) => one.topic?.path === path),
      onChoose: ({ path }) => this.attempt(({ add, remove }) => ({ add: [...add, path], remove })),
    });
    this.listEl = this.contentEl.createDiv({ cls: 'palee-list', attr: { role: 'list' } });
    this.changesEl = this.contentEl.createDiv();
    this.addButton('Cancel', () => this.close());
    this.saveButton = this.addMainButton('Save', () => this.save()).setDisabled(true);
  }

  override onOpen(): void {
    this.attempt((steps) => steps);
  }

  private attempt(change: (steps: Steps) => Steps): void {
    this.lastStep = this.lastStep.then(async () => {
      const steps = change(this.steps);
      const preview = await this.preview((palee) => palee.previewDepend({ topic: this.topic, ...steps }));
      if (!preview) return;
      [this.steps, this.shown] = [steps, preview];
      this.draw(preview);
    });
  }

  private draw({ topic, prerequisites, changes }: DependPreview): void {
    this.setTitle(`Prerequisites of ${topic.title}`);
    this.listEl.empty();
    for (const prerequisite of prerequisites) this.drawPrerequisite(prerequisite);
    if (prerequisites.length === 0) {
      this.listEl.createDiv({ cls: 'palee-empty', text: 'No prerequisites: it can be started at any time.' });
    }
    this.changesEl.empty();
    if (changes.length > 0) drawFieldChanges(this.changesEl, changes);
    this.saveButton.setDisabled(changes.length === 0);
  }

  private drawPrerequisite({ reference, topic }: Prerequisite): void {
    const row = this.listEl.createDiv({ cls: 'palee-row', attr: { role: 'listitem' } });
    const main = row.createDiv('palee-row-main');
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
      this.inputEl.focus();
      this.attempt(({ add, remove }) =>
        topic && add.includes(topic.path)
          ? { add: add.filter((path) => path !== topic.path), remove }
          : { add, remove: [...remove, reference] },
      );
      void this.lastStep.then(() => (button.disabled = false));
    });
  }

  private async save(): Promise<void> {
    await this.lastStep;
    await this.change((palee) => palee.depend({ topic: this.topic, ...this.steps }));
  }
}
