// Asks for a roadmap. It lists the vault's own, since Obsidian hides YAML files.
import { SearchComponent, setIcon } from 'obsidian';
import type { RoadmapFile } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { VirtualList } from '../ui/virtual-list';
import { copyPrompt } from './prompt';
import type { Source } from './source';

export class SourceDialog extends ChangeDialog {
  /** Undefined until the core has looked. */
  private listed?: RoadmapFile[];
  private readonly search: SearchComponent;
  private readonly list: VirtualList<RoadmapFile>;
  private readonly emptyEl: HTMLElement;

  constructor(
    context: Context,
    private readonly onChoose: (source: Source) => void,
  ) {
    super(context, 'Import a roadmap', 'palee-roadmap-source');
    const el = this.contentEl;
    const text =
      'Bring a plan in any form: an outline, a table, a spreadsheet, a flowchart, a canvas or YAML. You will see what it changes before anything is written.';
    el.createDiv({ cls: 'palee-aside', text });
    this.search = new SearchComponent(el)
      .setPlaceholder('Search this vault')
      .onChange(() => this.listed && this.drawFiles());
    this.search.inputEl.addEventListener('keydown', (event) => this.onSearchKey(event));
    this.list = new VirtualList(el, {
      cls: 'mod-fill',
      rowHeight: 35,
      drawRow: (file, rowEl) => this.drawFile(file, rowEl),
    });
    this.emptyEl = this.list.el.createDiv({ cls: 'palee-empty', text: 'Looking for roadmaps…' });

    const chooser = el.createEl('input', { type: 'file', attr: { hidden: true } });
    chooser.addEventListener('change', () => chooser.files?.[0] && this.choose({ file: chooser.files[0] }));
    this.addButton('Copy a prompt', () => copyPrompt(context));
    this.addButton('Choose a file…', () => chooser.click());
    this.addButton('Paste text', () => this.choose({ text: '' }));
  }

  override async onOpen(): Promise<void> {
    const others = this.app.vault
      .getFiles()
      .flatMap(({ path, extension }) => (extension === 'md' ? [] : path));
    await this.preview((palee) => palee.lookForRoadmaps(others));
    this.drawFiles();
  }

  private choose(source: Source): void {
    this.close();
    this.onChoose(source);
  }

  private onSearchKey(event: KeyboardEvent): void {
    const path = this.listed?.[0]?.path;
    if (!path || event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return this.choose({ path });
    this.list.focusRow(0);
  }

  private drawFiles(): void {
    const typed = this.search.getValue().trim();
    this.listed = this.context.core.palee?.suggestRoadmaps(typed) ?? [];
    this.list.setItems(this.listed);
    this.emptyEl.setText(
      typed
        ? 'No file has that name.'
        : 'This vault has no roadmap yet. Choose a file on this device, or paste text.',
    );
    this.emptyEl.toggle(this.listed.length === 0);
  }

  private drawFile({ path, is_roadmap }: RoadmapFile, rowEl: HTMLElement): void {
    const button = rowEl.createEl('button', 'palee-row palee-row-button').createDiv('palee-row-main');
    const start = path.lastIndexOf('/') + 1;
    setIcon(button.createDiv('palee-row-icon'), is_roadmap ? 'route' : 'file-text');
    button.createSpan({ cls: 'palee-row-name', text: path.slice(start) });
    button.createSpan({ cls: 'palee-row-folder', text: path.slice(0, Math.max(0, start - 1)) });
    rowEl.addEventListener('click', () => this.choose({ path }));
  }
}
