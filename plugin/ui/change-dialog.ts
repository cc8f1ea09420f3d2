// A dialog that previews a change, then makes it with progress and Cancel, and shows why it failed.
import type { Palee, Receipt } from '../../bridge/core';
import { problemOf } from '../core/failure';
import { Dialog } from './dialog';
import { showFailure, showReceipt } from './notices';
import { drawProblem } from './problems';
import { ProgressPanel } from './progress';

export abstract class ChangeDialog extends Dialog {
  private readonly failureEl = this.footerEl.createDiv({ cls: 'palee-dialog-failure', prepend: true });
  /** A failed change stays in sight while the preview goes on following the vault. */
  private failureOf?: 'preview' | 'change';
  private previewing?: AbortController;
  private changing?: ProgressPanel;

  /** A change is rolled back at once, and does not run on behind a question. */
  override close(): void {
    this.changing?.cancel();
    super.close();
  }

  protected override closeNow(): void {
    this.previewing?.abort();
    this.changing?.cancel();
    super.closeNow();
  }

  /**
   * Asks the core for a preview. Gives undefined if that failed, which is shown, or if a newer preview, a
   * change or closing has overtaken it. So call it on every keystroke, and draw whatever it gives.
   */
  protected async preview<T>(
    work: (palee: Palee) => Promise<T>,
    onProgress?: ProgressPanel['onProgress'],
  ): Promise<T | undefined> {
    if (this.changing || !this.isShown) return undefined;
    this.previewing?.abort();
    const { signal } = (this.previewing = new AbortController());
    try {
      const result = await this.context.core.run(
        async (palee) => (signal.aborted ? undefined : work(palee)),
        {
          signal,
          onProgress,
        },
      );
      if (signal.aborted) return undefined;
      if (this.failureOf === 'preview') this.clearFailure();
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.showFailure(error, 'preview');
      this.onPreviewFailed();
      return undefined;
    }
  }

  protected cancelPreview(): void {
    this.previewing?.abort();
  }

  /** For a failure on a line of text that is no note. */
  protected showLine?(line: number): void;

  /** For taking down what an earlier preview drew. */
  protected onPreviewFailed(): void {}

  /** On success, closes the dialog and shows the receipt. Otherwise it stays, and this gives undefined. */
  protected async change(work: (palee: Palee) => Promise<Receipt>): Promise<Receipt | undefined> {
    if (this.changing || !this.isShown) return undefined;
    this.previewing?.abort();
    this.clearFailure();
    const focused = this.modalEl.querySelector<HTMLElement>(':focus');
    const progress = new ProgressPanel(this.footerEl);
    this.setChanging(progress);
    try {
      const receipt = await this.context.core.run(work, progress);
      this.closeNow();
      this.report(receipt);
      return receipt;
    } catch (error) {
      if (this.isShown && problemOf(error).kind !== 'cancelled') this.showFailure(error, 'change');
      else showFailure(this.app, error);
      return undefined;
    } finally {
      progress.el.remove();
      this.setChanging(undefined);
      focused?.focus();
    }
  }

  /** For a dialog whose result has a better place than a notice. */
  protected report(receipt: Receipt): void {
    showReceipt(this.context, receipt);
  }

  protected clearFailure(): void {
    this.failureOf = undefined;
    this.failureEl.empty();
  }

  private showFailure(thrown: unknown, of: 'preview' | 'change'): void {
    this.clearFailure();
    this.failureOf = of;
    drawProblem(this.app, this.failureEl, problemOf(thrown), {
      onOpen: () => this.close(),
      showLine: this.showLine?.bind(this),
    }).setAttr('role', 'alert');
  }

  private setChanging(progress?: ProgressPanel): void {
    this.changing = progress;
    this.contentEl.inert = progress !== undefined;
    this.modalEl.toggleClass('is-changing', progress !== undefined);
  }
}
