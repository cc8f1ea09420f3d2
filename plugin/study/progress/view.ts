// The tab that shows progress.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type { Context } from '../../context';
import { createViewScope } from '../../ui/view-scope';
import { NARROW, ScopePicker } from '../scope-picker';
import { ICONS, PROGRESS_VIEW } from '../view-types';
import { ProgressReportPanel } from './panel';

export class ProgressView extends ItemView {
  override icon = ICONS.progress;
  override scope = createViewScope(this);

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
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
    this.addAction(ICONS.narrow, NARROW, () => new ScopePicker(this.context).open());
    this.addChild(new ProgressReportPanel(this.context, this.contentEl.createDiv('palee-report-view')));
    return Promise.resolve();
  }
}
