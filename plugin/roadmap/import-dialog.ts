// Previews a roadmap against the vault, then imports it.
import { debounce, type ButtonComponent } from 'obsidian';
import type { ImportFate, ImportPreview, ImportRow } from '../../bridge/core';
import type PaleePlugin from '../main';
import { FateList } from '../ui/fate-list';
import { LiveDialog } from '../ui/live-dialog';
import { showFailure } from '../ui/notices';
import { count } from '../ui/numbers';
import { ProblemList } from '../ui/problems';
import { addSummary } from '../ui/summary';
import { nameOf, previewOf, textOf, type Source } from './source';
import { RoadmapEditor } from './text-editor';
import { drawTopicRow } from './topic-row';

const TITLE = 'Import a roadmap';
const TYPING_MILLIS = 250;
const FATES: Record<ImportFate, string> = {
  create: 'New',
  update: 'Updated',
  unchanged: 'Unchanged',
  failed: 'Will fail',
};

export class ImportDialog extends LiveDialog {
  private readonly sourceEl: HTMLElement;
  private readonly editor: RoadmapEditor;
  private readonly summaryEl: HTMLElement;
  private readonly problems: ProblemList;
  private readonly list: FateList<ImportFate, ImportRow>;
  private readonly importButton: ButtonComponent;
  private readonly refreshSoon = debounce(() => this.refresh(), TYPING_MILLIS, true);

  constructor(
    plugin: PaleePlugin,
    private source: Source,
    onBack?: () => void,
  ) {
    super(plugin, TITLE, 'mod-wide', 'mod-tall', 'palee-roadmap');
    const el = this.contentEl;
    const onOpen = () => this.close();
    this.sourceEl = el.createDiv('palee-aside');
    this.editor = new RoadmapEditor(el).onChange((text) => this.onType(text));
    this.summaryEl = addSummary(el, 'Reading the roadmap…');
    this.problems = new ProblemList(this.app, el, { onOpen, showLine: (line) => this.showLine(line) });
    this.list = new FateList(el, FATES, {
      cls: 'mod-fill',
      rowHeight: 35,
      drawRow: (row, rowEl) => drawTopicRow(this.app, row, rowEl, onOpen),
    });

    this.buttonsEl.createDiv({
      cls: 'palee-aside',
      text: 'What you have written and learned stays as it is.',
    });
    this.addButton(onBack ? 'Back' : 'Cancel', () => {
      this.close();
      onBack?.();
    });
    this.importButton = this.addMainButton('Import', () =>
      this.change((palee) => palee.importRoadmap()),
    ).setDisabled(true);
    this.drawSource();
  }

  override onOpen(): void {
    this.lifetime.register(() => this.refreshSoon.cancel());
    super.onOpen();
  }

  protected override onPreviewFailed(): void {
    this.draw(undefined, 'This cannot be read as a roadmap.');
  }

  /** Obsidian cannot open a YAML file or one on the device, so a copy opens here. */
  protected override showLine(line: number): void {
    const edit = (text: string) => {
      this.source = { text, name: nameOf(this.source) };
      this.drawSource();
      this.editor.selectLine(line);
    };
    textOf(this.plugin, this.source).then(edit, (error) => showFailure(this.plugin, error));
  }

  private drawSource(): void {
    const { source } = this;
    this.modalEl.toggleClass('has-editor', 'text' in source);
    if (!('text' in source)) return this.sourceEl.setText('path' in source ? source.path : source.file.name);
    this.editor.setValue(source.text);
    this.sourceEl.setText(
      source.name
        ? `A copy of ${source.name}. Edits here are imported, but not saved to that file.`
        : 'YAML, or Markdown that holds it.',
    );
  }

  private onType(text: string): void {
    this.source = { text, name: nameOf(this.source) };
    // The core imports the roadmap of its last preview, which is no longer the one in sight.
    this.importButton.setDisabled(true);
    this.cancelPreview();
    this.refreshSoon();
  }

  protected async refresh(): Promise<void> {
    const { source } = this;
    if ('text' in source && source.text.trim() === '') {
      this.clearFailure();
      return this.draw(undefined, 'Paste a roadmap to see what it will change.');
    }
    const preview = await this.preview((palee) => previewOf(this.plugin, palee, source));
    if (preview) this.draw(preview, preview.summary);
  }

  private draw(preview: ImportPreview | undefined, summary: string): void {
    this.setTitle(preview ? `Import ${preview.title}` : TITLE);
    this.summaryEl.setText(summary);
    this.problems.show(preview?.errors ?? [], preview?.warnings);
    if (preview)
      this.list.show(preview, (fates, index) => this.plugin.core.palee?.importRows(fates, index, 1)[0]);
    else this.list.clear();
    this.modalEl.toggleClass('has-no-rows', !preview?.total);
    const changing = preview?.has_changes ? preview.counts.create + preview.counts.update : 0;
    this.importButton
      .setButtonText(changing > 0 ? `Import ${count(changing, 'topic')}` : 'Import')
      .setDisabled(changing === 0);
  }
}
