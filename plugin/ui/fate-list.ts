// The rows of a preview, below counts that narrow them to one fate.
import { CountTabs } from './count-tabs';
import { VirtualList, type VirtualListOptions } from './virtual-list';

export interface Tally<Fate extends string> {
  counts: Record<Fate, number>;
  total: number;
}

/** Gives a row among those of `fates`, or among all if there are none. */
type RowAt<Fate, Row> = (fates: Fate[], index: number) => Row | undefined;

export class FateList<Fate extends string, Row extends { fate: Fate }> {
  readonly tabs: CountTabs<Fate>;
  private readonly list: VirtualList<Row>;
  private source?: Tally<Fate> & { rowAt: RowAt<Fate, Row> };

  constructor(
    parent: HTMLElement,
    private readonly labels: Record<Fate, string>,
    options: VirtualListOptions<Row>,
  ) {
    this.tabs = new CountTabs(parent, labels, () => {
      this.redraw();
      this.list.scrollToTop();
    });
    this.list = new VirtualList(parent, options);
  }

  /** For rows that the core holds. Only those in sight are fetched. */
  show({ counts, total }: Tally<Fate>, rowAt: RowAt<Fate, Row>): void {
    this.source = { counts, total, rowAt };
    this.tabs.show(counts, total);
    this.redraw();
  }

  /** For rows that are all in one array. The list takes no room while there are none. */
  showRows(rows: Row[]): void {
    const byFate = new Map(
      (Object.keys(this.labels) as Fate[]).map((fate) => [fate, rows.filter((row) => row.fate === fate)]),
    );
    const counts = Object.fromEntries([...byFate].map(([fate, { length }]) => [fate, length]));
    this.list.el.toggle(rows.length > 0);
    this.show(
      { counts: counts as Record<Fate, number>, total: rows.length },
      ([fate], index) => (fate ? byFate.get(fate) : rows)?.[index],
    );
  }

  scrollToTop(): void {
    this.list.scrollToTop();
  }

  focusRow(index: number, control: number): void {
    this.list.focusRow(index, control);
  }

  clear(): void {
    this.source = undefined;
    this.tabs.hide();
    this.redraw();
  }

  redraw(): void {
    const { source } = this;
    const fate = this.tabs.chosen;
    this.list.setItems({
      length: (fate ? source?.counts[fate] : source?.total) ?? 0,
      at: (index) => source?.rowAt(fate ? [fate] : [], index),
    });
  }
}
