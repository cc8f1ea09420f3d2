// A scrolling list that draws only the rows in sight, so that 10,000 rows cost no more than 20.

/** An array, or a window on rows that stay in the core. */
export interface Items<T> {
  readonly length: number;
  at(index: number): T | undefined;
}

export interface VirtualListOptions<T> {
  /** A guess in pixels. Rows may have any height, and may change it. */
  rowHeight: number;
  drawRow: (item: T, rowEl: HTMLElement, index: number) => void;
  cls?: string;
}

/** Pixels drawn beyond each edge, which also lets Tab reach the next row. */
const MARGIN = 240;
const FOCUSABLE = 'input:enabled, button:enabled, a, summary, [tabindex="0"]';

/** The element is as tall as its rows, up to the height or `max-height` that your CSS gives it. */
export class VirtualList<T> {
  readonly el: HTMLElement;
  private readonly rowsEl: HTMLElement;
  private readonly rows = new Map<number, HTMLElement>();
  private readonly resizes: ResizeObserver;
  private items: Items<T> = [];
  private heights = new Float64Array();
  /** Each row's top, then the height of all. */
  private tops = new Float64Array(1);
  private frame = 0;

  constructor(
    parent: HTMLElement,
    private readonly options: VirtualListOptions<T>,
  ) {
    this.el = parent.createDiv({ cls: `palee-list ${options.cls ?? ''}`, attr: { tabindex: -1 } });
    this.rowsEl = this.el.createDiv({ cls: 'palee-list-rows', attr: { role: 'list' } });
    this.el.addEventListener('scroll', () => this.draw(), { passive: true });
    this.el.addEventListener('keydown', (event) => this.onKey(event));
    this.resizes = new ResizeObserver(() => {
      this.el.win.cancelAnimationFrame(this.frame);
      this.frame = this.el.win.requestAnimationFrame(() => this.draw());
    });
    this.resizes.observe(this.el);
  }

  /** Keeps the scroll position, and the focus if it was in a row. */
  setItems(items: Items<T>): void {
    const focused = this.focusedControl();
    if (items.length !== this.items.length) {
      this.heights = new Float64Array(items.length).fill(this.options.rowHeight);
      this.tops = new Float64Array(items.length + 1);
    }
    this.items = items;
    for (const index of this.rows.keys()) this.removeRow(index);
    this.addUp();
    this.draw();
    if (focused) this.controlsOf(focused.row)[focused.control]?.focus({ preventScroll: true });
  }

  scrollTo(index: number): void {
    this.el.scrollTop = this.tops[index] ?? 0;
    this.draw();
  }

  private addUp(): void {
    let top = 0;
    this.heights.forEach((height, index) => (this.tops[index + 1] = top += height));
    this.rowsEl.setCssProps({ '--palee-list-height': `${top}px` });
  }

  private indexAt(y: number): number {
    let [low, high] = [0, this.items.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.tops[middle] ?? 0) <= y) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private draw(): void {
    const { scrollTop, clientHeight } = this.el;
    const [first, last] = [this.indexAt(scrollTop - MARGIN), this.indexAt(scrollTop + clientHeight + MARGIN)];
    for (const index of this.rows.keys()) if (index < first || index > last) this.removeRow(index);
    // From the bottom up, so that the page's order, which Tab follows, is the list's.
    for (let index = last; index >= first; index--) if (!this.rows.has(index)) this.addRow(index);
    this.measure(this.indexAt(scrollTop));
    this.rowsEl.setCssProps({ '--palee-list-top': `${this.tops[first] ?? 0}px` });
  }

  /** Replaces guesses by real heights, without moving the row at the top of the view. */
  private measure(anchor: number): void {
    let changed = false;
    for (const [index, { offsetHeight }] of this.rows) {
      if (offsetHeight === 0 || offsetHeight === this.heights[index]) continue;
      this.heights[index] = offsetHeight;
      changed = true;
    }
    if (!changed) return;
    const before = this.tops[anchor] ?? 0;
    this.addUp();
    const shift = (this.tops[anchor] ?? 0) - before;
    if (shift !== 0) this.el.scrollTop += shift;
  }

  private addRow(index: number): void {
    const item = this.items.at(index);
    if (item === undefined) return;
    const attr = { role: 'listitem', 'aria-posinset': index + 1, 'aria-setsize': this.items.length };
    const rowEl = createDiv({ cls: 'palee-list-row', attr });
    this.options.drawRow(item, rowEl, index);
    this.rowsEl.insertBefore(rowEl, this.rows.get(index + 1) ?? null);
    this.rows.set(index, rowEl);
    this.resizes.observe(rowEl);
  }

  private removeRow(index: number): void {
    const rowEl = this.rows.get(index);
    if (!rowEl) return;
    this.resizes.unobserve(rowEl);
    rowEl.remove();
    this.rows.delete(index);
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
    if (!this.rows.has(target)) this.scrollTo(target);
    const controls = this.controlsOf(target);
    (controls[control] ?? controls[0])?.focus({ preventScroll: true });
    this.rows.get(target)?.scrollIntoView({ block: 'nearest' });
  }
}
