// Stop tracking: the properties that go, those that are only offered, and the topics that depend on these.
import { TFile, TFolder, type ButtonComponent, type TAbstractFile } from 'obsidian';
import type { Dependent, Problem, UnadoptPreview, UnadoptRequest, UnadoptRow } from '../../../bridge/core';
import type { Context } from '../../context';
import { FateList } from '../../ui/fate-list';
import { LiveDialog } from '../../ui/live-dialog';
import { drawNoteRow } from '../../ui/note-row';
import { count } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { addSummary } from '../../ui/summary';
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

export class UntrackDialog extends LiveDialog {
  private readonly paths: string[];
  private readonly summaryEl: HTMLElement;
  private readonly list: FateList<Row['fate'], Row>;
  private readonly offered: OfferedKeys;
  private readonly stopButton: ButtonComponent;

  constructor(context: Context, files: TAbstractFile[]) {
    super(context, `Stop tracking ${nameOf(files)}`, 'mod-wide', 'palee-untrack');
    this.paths = files.map(({ path }) => path);
    const el = this.contentEl;
    this.summaryEl = addSummary(el, 'Reading notes…');
    this.list = new FateList(el, FATES, {
      cls: 'palee-short-list',
      rowHeight: 60,
      drawRow: (row, rowEl) => this.drawRow(row, rowEl),
    });
    this.offered = new OfferedKeys(el, () => void this.refresh());
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'Only properties are removed. You can undo this.' });
    this.addButton('Cancel', () => this.close());
    this.stopButton = this.addMainButton('Stop tracking', () =>
      this.change((palee) => palee.unadopt(this.request)),
    ).setDisabled(true);
    this.list.showRows([]);
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.setText('There is no preview.');
    this.list.showRows([]);
    this.stopButton.setDisabled(true);
  }

  private get request(): UnadoptRequest {
    return { paths: this.paths, also: this.offered.chosen };
  }

  protected async refresh(): Promise<void> {
    const preview = await this.preview((palee) => palee.previewUnadopt(this.request));
    if (!preview) return;
    const { summary, topics, offered } = preview;
    const rows = rowsOf(preview);
    this.summaryEl.setText(summary);
    this.list.showRows(rows);
    if (rows.length === topics.length) this.list.tabs.hide();
    this.offered.show(offered, topics.length > 1);
    this.stopButton
      .setButtonText(topics.length > 1 ? `Stop tracking ${count(topics.length, 'topic')}` : 'Stop tracking')
      .setDisabled(topics.length === 0);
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
}
