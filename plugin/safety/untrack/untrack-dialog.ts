// Stop tracking: the properties that go, those that are only offered, and the topics that depend on these.
import { TFile, TFolder, type ButtonComponent, type TAbstractFile } from 'obsidian';
import type { Dependent, Problem, UnadoptPreview, UnadoptRequest, UnadoptRow } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { ChangeDialog } from '../../ui/change-dialog';
import { CountTabs } from '../../ui/count-tabs';
import { count } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { VirtualList } from '../../ui/virtual-list';
import { drawNoteRow } from '../note-row';
import { OfferedKeys } from './offered-keys';

const FATES = { untrack: 'To stop', attention: 'Depend on them', failed: 'Left alone' };

type Row =
  | { fate: 'untrack'; topic: UnadoptRow }
  | { fate: 'attention'; dependent: Dependent }
  | { fate: 'failed'; problem: Problem };

/** What the user might not expect comes first. */
function rowsOf({ topics, dependents, problems }: UnadoptPreview): Row[] {
  return [
    ...problems.map((problem): Row => ({ fate: 'failed', problem })),
    ...dependents.map((dependent): Row => ({ fate: 'attention', dependent })),
    ...topics.map((topic): Row => ({ fate: 'untrack', topic })),
  ];
}

function nameOf([first, ...others]: TAbstractFile[]): string {
  if (!first || others.length > 0) return 'the selection';
  if (first instanceof TFolder && first.isRoot()) return 'the whole vault';
  return first instanceof TFile ? first.basename : first.name;
}

export class UntrackDialog extends ChangeDialog {
  private readonly paths: string[];
  private rows: Row[] = [];
  private readonly summaryEl: HTMLElement;
  private readonly tabs: CountTabs<Row['fate']>;
  private readonly list: VirtualList<Row>;
  private readonly offered: OfferedKeys;
  private readonly stopButton: ButtonComponent;

  constructor(plugin: PaleePlugin, files: TAbstractFile[]) {
    super(plugin, `Stop tracking ${nameOf(files)}`, 'mod-wide', 'palee-untrack');
    this.paths = files.map(({ path }) => path);
    const el = this.contentEl;
    this.summaryEl = el.createDiv({ cls: 'palee-summary', text: 'Reading notes…', attr: { role: 'status' } });
    this.tabs = new CountTabs(el, FATES, () => {
      this.drawRows();
      this.list.scrollTo(0);
    });
    this.list = new VirtualList(el, {
      cls: 'palee-safety-list',
      rowHeight: 60,
      drawRow: (row, rowEl) => this.drawRow(row, rowEl),
    });
    this.offered = new OfferedKeys(el, () => void this.refresh());
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'Only properties are removed. You can undo this.' });
    this.addButton('Cancel', () => this.close());
    this.stopButton = this.addMainButton('Stop tracking', () => this.stop()).setDisabled(true);
    this.drawRows();
  }

  override onOpen(): void {
    this.plugin.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  protected override onPreviewFailed(): void {
    this.show({ summary: '', topics: [], offered: [], dependents: [], problems: [] }, 'There is no preview.');
  }

  private get request(): UnadoptRequest {
    return { paths: this.paths, also: this.offered.chosen };
  }

  private async refresh(): Promise<void> {
    const preview = await this.preview((palee) => palee.previewUnadopt(this.request));
    if (preview) this.show(preview, 'There are no topics here.');
  }

  private show(preview: UnadoptPreview, whenEmpty: string): void {
    const { summary, topics, offered, dependents, problems } = preview;
    this.rows = rowsOf(preview);
    this.summaryEl.setText(this.rows.length > 0 ? summary : whenEmpty);
    const counts = { untrack: topics.length, attention: dependents.length, failed: problems.length };
    this.tabs.show(counts, this.rows.length);
    if (this.rows.length === topics.length) this.tabs.hide();
    this.drawRows();
    this.offered.show(offered, topics.length > 1);
    this.stopButton
      .setButtonText(topics.length > 1 ? `Stop tracking ${count(topics.length, 'topic')}` : 'Stop tracking')
      .setDisabled(topics.length === 0);
  }

  private drawRows(): void {
    const { chosen } = this.tabs;
    this.list.el.toggle(this.rows.length > 0);
    this.list.setItems(chosen ? this.rows.filter(({ fate }) => fate === chosen) : this.rows);
  }

  private drawRow(row: Row, el: HTMLElement): void {
    el.setAttr('data-fate', row.fate);
    if (row.fate === 'failed') {
      drawProblem(this.app, el, row.problem, { onOpen: () => this.close() });
    } else if (row.fate === 'attention') {
      const { topic, needs } = row.dependent;
      const text = `It needs ${needs.join(', ')}, which PALEE will no longer know.`;
      drawNoteRow(el, topic.path, 'triangle-alert', 'Stays a topic').setText(text);
    } else {
      const text = `Removes ${row.topic.removes}`;
      drawNoteRow(el, row.topic.path, 'circle-off').createDiv({ cls: 'palee-aside', text });
    }
  }

  private async stop(): Promise<void> {
    const receipt = await this.change((palee) => palee.unadopt(this.request));
    if (!receipt && this.isShown) await this.refresh();
  }
}
