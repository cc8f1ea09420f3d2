// The result of a placement: every topic by what was found, to be ticked alone or in groups.
import type { Placing, PlacementResult, Tick } from '../../bridge/core';
import { CountTabs } from '../ui/count-tabs';
import { count } from '../ui/numbers';
import { VirtualList } from '../ui/virtual-list';
import { LOOKS } from './looks';

interface Row {
  kind: 'heading' | 'folder' | 'topic';
  name: string;
  reason: string;
  /** The share of its topics that are ticked. */
  ticked: number;
  /** Undefined if it cannot be ticked. */
  target?: Tick;
}

const HEADINGS: Record<Placing, string> = {
  answered: 'You said that you know',
  inferred: 'Inferred from your answers',
  open: 'Open: tick what you know',
  ruled_out: 'Ruled out by your answers',
  lacking: 'You said “not yet”',
};
const PLACINGS = Object.values(LOOKS).map(({ kind }) => kind);

function byPlacing<T>(valueOf: (placing: Placing) => T): Record<Placing, T> {
  return Object.fromEntries(PLACINGS.map((placing) => [placing, valueOf(placing)])) as Record<Placing, T>;
}

function rowsOf({ known, others, folders }: PlacementResult, placing: Placing): Row[] {
  const ticked = new Set(known);
  const topics = [...known, ...others]
    .filter((it) => it.placing === placing)
    .sort((a, b) => a.order - b.order);
  if (topics.length === 0) return [];
  const target = (name?: string) => (placing === 'lacking' ? undefined : { name, among: placing });
  return [
    {
      kind: 'heading',
      name: HEADINGS[placing],
      reason: count(topics.length, 'topic'),
      ticked: topics.filter((topic) => ticked.has(topic)).length / topics.length,
      target: target(),
    },
    ...(placing === 'open' ? folders : []).map(({ path, open, ticked }): Row => ({
      kind: 'folder',
      name: path,
      reason: `folder of ${count(open, 'topic')}`,
      ticked: ticked / open,
      target: target(path),
    })),
    ...topics.map((topic): Row => ({
      kind: 'topic',
      name: topic.title,
      reason: topic.reason,
      ticked: Number(ticked.has(topic)),
      target: target(topic.id),
    })),
  ];
}

export class ResultList {
  private readonly summaryEl: HTMLElement;
  private readonly tabs: CountTabs<Placing>;
  private readonly list: VirtualList<Row>;
  private rows = byPlacing((): Row[] => []);

  constructor(
    el: HTMLElement,
    private readonly onTick: (tick: Tick) => void,
  ) {
    this.summaryEl = el.createDiv({ cls: 'palee-summary', attr: { role: 'status' } });
    this.tabs = new CountTabs(
      el,
      byPlacing((placing) => LOOKS[placing].label),
      () => {
        this.fill();
        this.list.scrollToTop();
      },
    );
    this.list = new VirtualList(el, {
      rowHeight: 35,
      cls: 'mod-fill',
      drawRow: (row, rowEl) => this.drawRow(row, rowEl),
    });
  }

  show(result: PlacementResult): void {
    this.summaryEl.setText(result.summary);
    this.rows = byPlacing((placing) => rowsOf(result, placing));
    const counts = byPlacing((placing) => this.rows[placing].filter(({ kind }) => kind === 'topic').length);
    const total = result.known.length + result.others.length;
    this.tabs.show(counts, total);
    this.list.el.toggle(total > 0);
    this.fill();
  }

  private fill(): void {
    const { chosen } = this.tabs;
    this.list.setItems((chosen ? [chosen] : PLACINGS).flatMap((placing) => this.rows[placing]));
  }

  private drawRow({ kind, name, reason, ticked, target }: Row, rowEl: HTMLElement): void {
    const lineEl = rowEl.createEl('label', { cls: 'palee-row', attr: { 'data-kind': kind } });
    const mainEl = lineEl.createDiv('palee-row-main');
    const input = mainEl.createEl('input', { type: 'checkbox' });
    input.checked = ticked === 1;
    input.indeterminate = ticked > 0 && ticked < 1;
    input.disabled = !target;
    // Obsidian draws the mixed state by this.
    input.setAttr('data-indeterminate', input.indeterminate);
    input.addEventListener('change', () => this.onTick({ ...target, is_ticked: input.checked }));
    mainEl.createSpan({ cls: 'palee-row-name', text: name });
    lineEl.createSpan({ cls: 'palee-row-reason', text: reason });
  }
}
