// The tab that shows progress.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type PaleePlugin from '../../main';
import { NARROW, ScopePicker } from '../scope-bar';
import { ICONS, PROGRESS_VIEW } from '../view-types';
import { ProgressPanel } from './panel';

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
    this.addChild(new ProgressPanel(this.plugin, this.contentEl.createDiv('palee-report-view')));
    return Promise.resolve();
  }
}
