// A scrolling list that draws only the rows in sight, so that 10,000 rows cost no more than 20.
import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from '@tanstack/virtual-core';

/** An array, or an object that fetches each row from the core. */
export interface Items<T> {
  readonly length: number;
  at(index: number): T | undefined;
}

export interface VirtualListOptions<T> {
  /** An estimate in pixels. Rows may have any height, and may change it. */
  rowHeight: number;
  drawRow: (item: T, rowEl: HTMLElement, index: number) => void;
  cls?: string;
}

/** Rows drawn beyond each edge, which also lets Tab reach the next row. */
const EXTRA_ROWS = 7;
const FOCUSABLE = 'input:enabled, button:enabled, a, summary, [tabindex="0"]';

/** The element is as tall as its rows, up to the height or `max-height` that your CSS gives it. */
export class VirtualList<T> {
  readonly el: HTMLElement;
  private readonly rowsEl: HTMLElement;
  private readonly rows = new Map<number, HTMLElement>();
  private readonly virtualizer: Virtualizer<HTMLElement, HTMLElement>;
  private items: Items<T> = [];

  constructor(
    parent: HTMLElement,
    private readonly options: VirtualListOptions<T>,
  ) {
    this.el = parent.createDiv({ cls: `palee-list ${options.cls ?? ''}`, attr: { tabindex: -1 } });
    this.rowsEl = this.el.createDiv({ cls: 'palee-list-rows', attr: { role: 'list' } });
    this.el.addEventListener('keydown', (event) => this.onKey(event));
    this.virtualizer = new Virtualizer<HTMLElement, HTMLElement>({
      count: 0,
      overscan: EXTRA_ROWS,
      getScrollElement: () => this.el,
      estimateSize: () => options.rowHeight,
      // A row in a hidden tab measures 0, and every row of that height would be in sight.
      measureElement: (rowEl) => rowEl.offsetHeight || options.rowHeight,
      // An empty list has no height, and would draw its first rows a frame late.
      observeElementRect: (list, report) =>
        observeElementRect(list, ({ width, height }) => report({ width, height: height || 1 })),
      observeElementOffset,
      scrollToFn: elementScroll,
      useAnimationFrameWithResizeObserver: true,
      onChange: () => this.draw(),
    });
  }

  /** Keeps the scroll position, and the focus if it was in a row. */
  setItems(items: Items<T>): void {
    const focused = this.focusedControl();
    this.items = items;
    this.rowsEl.empty();
    this.rows.clear();
    this.virtualizer.setOptions({ ...this.virtualizer.options, count: items.length });
    this.virtualizer._willUpdate();
    this.draw();
    if (focused) this.controlsOf(focused.row)[focused.control]?.focus({ preventScroll: true });
  }

  scrollToTop(): void {
    this.virtualizer.scrollToOffset(0);
  }

  scrollTo(index: number): void {
    this.virtualizer.scrollToIndex(index, { align: 'start' });
  }

  /** Scrolls to the row, and focuses its control of that number, or else its first. */
  focusRow(index: number, control = 0): void {
    const focus = () => {
      const controls = this.controlsOf(index);
      (controls[control] ?? controls[0])?.focus({ preventScroll: true });
    };
    const isDrawn = this.rows.has(index);
    if (isDrawn) focus();
    this.virtualizer.scrollToIndex(index, { onSettled: isDrawn ? undefined : focus });
  }

  private draw(): void {
    const inSight = this.virtualizer.getVirtualItems();
    this.rowsEl.setCssProps({
      '--palee-list-height': `${this.virtualizer.getTotalSize()}px`,
      '--palee-list-top': `${inSight[0]?.start ?? 0}px`,
    });
    const indexes = inSight.map(({ index }) => index);
    for (const [index, rowEl] of this.rows) {
      if (indexes.includes(index)) continue;
      rowEl.remove();
      this.rows.delete(index);
    }
    // From the bottom up, so that the page's order, which Tab follows, is the list's.
    const added = indexes.reverse().flatMap((index) => (this.rows.has(index) ? [] : this.addRow(index)));
    // Last, since a height that differs from the estimate draws again. Null forgets the removed rows.
    for (const rowEl of [null, ...added]) this.virtualizer.measureElement(rowEl);
  }

  private addRow(index: number): HTMLElement {
    const attr = {
      role: 'listitem',
      'data-index': index,
      'aria-posinset': index + 1,
      'aria-setsize': this.items.length,
    };
    const rowEl = createDiv({ cls: 'palee-list-row', attr });
    const item = this.items.at(index);
    if (item !== undefined) this.options.drawRow(item, rowEl, index);
    this.rows.set(index, this.rowsEl.insertBefore(rowEl, this.rows.get(index + 1) ?? null));
    return rowEl;
  }

  private controlsOf(index: number): HTMLElement[] {
    return this.rows.get(index)?.findAll(FOCUSABLE) ?? [];
  }

  private focusedControl(): { row: number; control: number } | undefined {
    for (const row of this.rows.keys()) {
      const control = this.controlsOf(row).findIndex((el) => el.isActiveElement());
      if (control >= 0) return { row, control };
    }
    return undefined;
  }

  /** The arrow keys, Home and End move the focus between rows. */
  private onKey(event: KeyboardEvent): void {
    const focused = this.focusedControl();
    if (!focused) return;
    const { row, control } = focused;
    const target = { ArrowUp: row - 1, ArrowDown: row + 1, Home: 0, End: this.items.length - 1 }[event.key];
    if (target === undefined || target < 0 || target >= this.items.length) return;
    event.preventDefault();
    this.focusRow(target, control);
  }
}
