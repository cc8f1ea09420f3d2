// The tab that shows progress.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type PaleePlugin from '../../main';
import { NARROW, ScopePicker } from '../scope-picker';
import { ICONS, PROGRESS_VIEW } from '../view-types';
import { ReportPanel } from './panel';

export class ProgressView extends ItemView {
  override icon = ICONS.progress;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly plugin: PaleePlugin,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return PROGRESS_VIEW;
  }

  getDisplayText(): string {
    return 'Progress';
  }

  override onOpen(): Promise<void> {
    this.addAction(ICONS.narrow, NARROW, () => new ScopePicker(this.plugin).open());
    this.addChild(new ReportPanel(this.plugin, this.contentEl.createDiv('palee-report-view')));
    return Promise.resolve();
  }
}
