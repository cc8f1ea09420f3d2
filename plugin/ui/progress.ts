// A progress bar with Cancel. Hand it to `core.run` as the options.
import { ButtonComponent, ProgressBarComponent } from 'obsidian';
import type { Progress, RunOptions } from '../../bridge/core';

export class ProgressPanel implements RunOptions {
  readonly el: HTMLElement;
  readonly cancelButton: ButtonComponent;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly labelEl: HTMLElement;
  private readonly barEl: HTMLElement;
  private readonly bar: ProgressBarComponent;

  constructor(parent: HTMLElement | DocumentFragment) {
    this.el = parent.createDiv('palee-progress');
    this.labelEl = this.el.createDiv({ cls: 'palee-progress-label', text: 'Working…' });
    this.barEl = this.el.createDiv({ cls: 'palee-progress-bar', attr: { role: 'progressbar' } });
    this.bar = new ProgressBarComponent(this.barEl);
    this.cancelButton = new ButtonComponent(this.el).setButtonText('Cancel').onClick(() => this.cancel());
  }

  readonly onProgress = (progress: Progress): void => {
    if (!progress.can_cancel) this.cancelButton.setDisabled(true);
    else if (this.signal.aborted) return;
    const percent = progress.total > 0 ? Math.round((100 * progress.done) / progress.total) : 0;
    this.labelEl.setText(progress.message);
    this.bar.setValue(percent);
    this.barEl.setAttr('aria-valuenow', percent);
  };

  cancel(): void {
    this.controller.abort();
    this.labelEl.setText('Cancelling…');
    this.cancelButton.setDisabled(true);
  }
}
