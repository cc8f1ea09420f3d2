// A change dialog whose preview follows the vault.
import type { Palee, Receipt } from '../../bridge/core';
import { ChangeDialog } from './change-dialog';

export abstract class LiveDialog extends ChangeDialog {
  override onOpen(): void {
    this.plugin.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  /** Asks for a preview, and draws it. */
  protected abstract refresh(): Promise<void>;

  /** No preview is made during a change, so one follows a change that failed. */
  protected override async change(work: (palee: Palee) => Promise<Receipt>): Promise<Receipt | undefined> {
    const receipt = await super.change(work);
    if (!receipt) await this.refresh();
    return receipt;
  }
}
