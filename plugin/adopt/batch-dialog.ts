// Adopting folders and selections: a preview that follows the filters, then the write.
import { TFolder, type ButtonComponent, type TAbstractFile } from 'obsidian';
import type {
  AdoptionFate,
  AdoptionPreview,
  AdoptionRow,
  AdoptRequest,
  Palee,
  Problem,
  Progress,
} from '../../bridge/core';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';
import { ChangeDialog } from '../ui/change-dialog';
import { CountTabs } from '../ui/count-tabs';
import { count } from '../ui/numbers';
import { describeProgress } from '../ui/progress';
import { VirtualList } from '../ui/virtual-list';
import { Filters } from './filters';
import { drawNoteRow, type RowContext } from './note-row';

const FATES: Record<AdoptionFate, string> = {
  adopt: 'To adopt',
  attention: 'Need attention',
  already_topic: 'Already topics',
  excluded: 'Excluded',
  untagged: 'Without the tags',
  set_aside: 'Set aside',
  unticked: 'Unticked',
};

function onlyFolder(files: TAbstractFile[]): TFolder | undefined {
  return files.length === 1 && files[0] instanceof TFolder ? files[0] : undefined;
}

function titleFor(files: TAbstractFile[]): string {
  const folder = onlyFolder(files);
  if (!folder) return 'Adopt the selection';
  return folder.isRoot() ? 'Adopt the whole vault' : `Adopt ${folder.name}`;
}

export class BatchDialog extends ChangeDialog implements RowContext {
  readonly prefix: string;
  readonly unticked = new Set<string>();
  readonly expanded = new Map<string, string[] | Problem>();
  private request: AdoptRequest;
  private shown?: AdoptionPreview;
  private readonly filters: Filters;
  private readonly summaryEl: HTMLElement;
  private readonly tabs: CountTabs<AdoptionFate>;
  private readonly list: VirtualList<AdoptionRow>;
  private readonly adoptButton: ButtonComponent;

  constructor(plugin: PaleePlugin, files: TAbstractFile[]) {
    super(plugin, titleFor(files), 'mod-wide', 'mod-tall');
    const folder = onlyFolder(files);
    this.prefix = folder && !folder.isRoot() ? `${folder.path}/` : '';
    this.request = folder?.isRoot() ? { all: true } : { paths: files.map(({ path }) => path) };

    const el = this.contentEl;
    this.filters = new Filters(el, (change) => this.choose(change));
    this.drawDifficulty();
    this.summaryEl = el.createDiv({ cls: 'palee-summary', text: 'Reading notes…', attr: { role: 'status' } });
    this.tabs = new CountTabs(el, FATES, () => {
      this.drawRows();
      this.list.scrollTo(0);
    });
    this.list = new VirtualList(el, {
      cls: 'mod-fill',
      rowHeight: 35,
      drawRow: (row, rowEl) => drawNoteRow(this, row, rowEl),
    });

    const text = 'Only properties are added. The modification date of each adopted note will change.';
    this.buttonsEl.createDiv({ cls: 'palee-aside', text });
    this.addButton('Cancel', () => this.close());
    this.adoptButton = this.addMainButton('Adopt', () => this.adopt()).setDisabled(true);
  }

  override onOpen(): void {
    this.plugin.changes.watch(this.lifetime, () => void this.refresh());
    void this.refresh();
  }

  tick(path: string, isTicked: boolean): void {
    if (isTicked) this.unticked.delete(path);
    else this.unticked.add(path);
    this.choose({ unticked: [...this.unticked] });
  }

  toggle(path: string): void {
    if (this.expanded.delete(path)) return this.drawRows();
    this.expanded.set(path, []);
    void this.plugin.core.run((palee) => this.readLines(palee, [path])).then(() => this.drawRows());
  }

  onOpenNote(): void {
    this.close();
  }

  protected override onPreviewFailed(): void {
    this.shown = undefined;
    this.summaryEl.setText('There is no preview.');
    this.tabs.hide();
    this.adoptButton.setButtonText('Adopt').setDisabled(true);
    this.drawRows();
  }

  private choose(change: AdoptRequest): void {
    this.request = { ...this.request, ...change };
    // Until the preview has caught up, the button's number is not what would be adopted.
    this.adoptButton.setDisabled(true);
    void this.refresh();
  }

  private async readLines(palee: Palee, paths: string[]): Promise<void> {
    for (const path of paths) {
      const lines = await palee.adoptionLines(this.request, path).catch(problemOf);
      if (this.expanded.has(path)) this.expanded.set(path, lines);
    }
  }

  private async refresh(): Promise<void> {
    const { request } = this;
    const tellReading = (progress: Progress) => {
      if (progress.phase === 'Reading notes' && progress.done > 0)
        this.summaryEl.setText(describeProgress(progress));
    };
    const preview = await this.preview(async (palee) => {
      await this.readLines(palee, [...this.expanded.keys()]);
      return palee.previewAdoption(request);
    }, tellReading);
    if (!preview) return;
    const { summary, counts, total } = (this.shown = preview);
    this.summaryEl.setText(total > 0 ? summary : 'There are no notes here. Write one, or import a roadmap.');
    this.tabs.show(counts, total);
    this.drawDifficulty();
    this.drawRows();
    this.adoptButton
      .setButtonText(counts.adopt > 0 ? `Adopt ${count(counts.adopt, 'note')}` : 'Adopt')
      .setDisabled(counts.adopt === 0);
  }

  /** Blank until the core has read the settings. */
  private drawDifficulty(): void {
    this.filters.difficulty.setValue(
      this.request.difficulty ?? this.plugin.settings.current?.defaultDifficulty ?? '',
    );
  }

  /** The rows stay in the core, and only those in sight cross over. */
  private drawRows(): void {
    const fate = this.tabs.chosen;
    this.list.setItems({
      length: (fate ? this.shown?.counts[fate] : this.shown?.total) ?? 0,
      at: (index) => this.plugin.core.palee?.adoptionRows(fate ? [fate] : [], index, 1)[0],
    });
  }

  private async adopt(): Promise<void> {
    const receipt = await this.change((palee) => palee.adopt(this.request));
    if (!receipt) await this.refresh();
  }
}
