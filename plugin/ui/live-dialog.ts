// A change dialog whose preview follows the vault.
import type { Palee, PreviewId, Receipt } from '../../bridge/core';
import { ChangeDialog } from './change-dialog';

export abstract class LiveDialog extends ChangeDialog {
  /** The preview in sight, where the core keeps one. */
  protected shown?: PreviewId;

  override onOpen(): void {
    this.context.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  /** Asks for a preview, and draws it. */
  protected abstract refresh(): Promise<void>;

  /** Carries out the preview in sight. The core refuses if a newer one has replaced it. */
  protected async changeAsShown(
    apply: (palee: Palee, preview: PreviewId) => Promise<Receipt>,
  ): Promise<void> {
    const { shown } = this;
    if (shown !== undefined) await this.change((palee) => apply(palee, shown));
  }

  /** No preview is made during a change, so one follows a change that failed. */
  protected override async change(work: (palee: Palee) => Promise<Receipt>): Promise<Receipt | undefined> {
    const receipt = await super.change(work);
    if (!receipt) await this.refresh();
    return receipt;
  }
}
