// A view of a base, which shows something of PALEE's for the notes that the base selects.
import { BasesView, type QueryController } from 'obsidian';
import type { Scope } from '../../bridge/core';

export abstract class SelectionView extends BasesView {
  /** Its own, since the base hands the same container to the view that follows. */
  protected readonly selectionEl: HTMLElement;
  private shownPaths?: string;

  constructor(controller: QueryController, parent: HTMLElement, cls: string) {
    super(controller);
    this.selectionEl = parent.createDiv(cls);
    this.register(() => this.selectionEl.remove());
  }

  /** Obsidian calls this after any change to the vault. PALEE has its own order, so a new sorting is none. */
  onDataUpdated(): void {
    const selected = this.data.data.map(({ file }) => file.path).sort();
    const paths = selected.join('\n');
    if (paths === this.shownPaths) return;
    this.shownPaths = paths;
    this.showSelection({ selected });
  }

  protected abstract showSelection(scope: Scope): void;
}
