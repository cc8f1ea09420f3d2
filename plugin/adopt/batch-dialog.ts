// Adopting folders and selections: a preview that follows the filters, then the write.
import type { ButtonComponent, TAbstractFile } from 'obsidian';
import type { AdoptionFate, AdoptionRow, AdoptRequest, Palee, Problem, Progress } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { Context } from '../context';
import { FateList } from '../ui/fate-list';
import { onlyFolder } from '../ui/file-menu';
import { LiveDialog } from '../ui/live-dialog';
import { count } from '../ui/numbers';
import { drawProblem } from '../ui/problems';
import { addSummary } from '../ui/summary';
import { Filters } from './filters';
import { drawAdoptionRow, type RowOwner } from './note-row';

const FATES: Record<AdoptionFate, string> = {
  adopt: 'To adopt',
  attention: 'Need attention',
  already_topic: 'Already topics',
  excluded: 'Excluded',
  untagged: 'Without the tags',
  unmatched: 'No match',
  set_aside: 'Set aside',
  unticked: 'Unticked',
};

function titleFor(files: TAbstractFile[]): string {
  const folder = onlyFolder(files);
  if (!folder) return 'Adopt the selection';
  return folder.isRoot() ? 'Adopt the whole vault' : `Adopt ${folder.name}`;
}

export class BatchDialog extends LiveDialog implements RowOwner {
  readonly prefix: string;
  readonly unticked = new Set<string>();
  readonly expanded = new Map<string, string[] | Problem>();
  private request: AdoptRequest;
  private readonly filters: Filters;
  private readonly summaryEl: HTMLElement;
  private readonly warningsEl: HTMLElement;
  private readonly list: FateList<AdoptionFate, AdoptionRow>;
  private readonly adoptButton: ButtonComponent;

  constructor(context: Context, files: TAbstractFile[]) {
    super(context, titleFor(files), 'mod-wide', 'mod-tall');
    const folder = onlyFolder(files);
    this.prefix = folder && !folder.isRoot() ? `${folder.path}/` : '';
    this.request = { paths: files.map(({ path }) => path) };

    const el = this.contentEl;
    this.filters = new Filters(el, (change) => {
      this.list.scrollToTop();
      this.choose(change);
    });
    this.drawDifficulty();
    this.summaryEl = addSummary(el, 'Reading notes…');
    this.warningsEl = el.createDiv('palee-adopt-warnings');
    this.list = new FateList(el, FATES, {
      cls: 'mod-fill',
      rowHeight: 35,
      drawRow: (row, rowEl) => drawAdoptionRow(this, row, rowEl),
    });

    const text = 'Only properties are added. The modification date of each adopted note will change.';
    this.buttonsEl.createDiv({ cls: 'palee-aside', text });
    this.addButton('Cancel', () => this.close());
    this.adoptButton = this.addMainButton('Adopt', () =>
      this.changeAsShown((palee, preview) => palee.adopt(preview)),
    ).setDisabled(true);
  }

  tick(path: string, isTicked: boolean): void {
    if (isTicked) this.unticked.delete(path);
    else this.unticked.add(path);
    this.choose({ unticked: [...this.unticked] });
  }

  toggle(path: string): void {
    if (this.expanded.delete(path)) return this.list.redraw();
    this.expanded.set(path, []);
    void this.context.core.run((palee) => this.readLines(palee, [path])).then(() => this.list.redraw());
  }

  onOpenNote(): void {
    this.close();
  }

  protected override get isEdited(): boolean {
    return super.isEdited || this.unticked.size > 0;
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.setText('There is no preview.');
    this.warningsEl.empty();
    this.list.clear();
    this.adoptButton.setButtonText('Adopt').setDisabled(true);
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

  protected async refresh(): Promise<void> {
    const { request } = this;
    const showReading = (progress: Progress) => {
      if (progress.phase === 'reading' && progress.done > 0) this.summaryEl.setText(progress.message);
    };
    const preview = await this.preview(async (palee) => {
      await this.readLines(palee, [...this.expanded.keys()]);
      return palee.previewAdoption(request);
    }, showReading);
    if (!preview) return;
    const { summary, counts, total } = preview;
    this.shown = preview.id;
    this.summaryEl.setText(total > 0 ? summary : 'There are no notes here. Write one, or import a roadmap.');
    this.warningsEl.empty();
    for (const warning of preview.warnings)
      drawProblem(this.app, this.warningsEl, warning, { severity: 'warning' });
    this.list.show(preview, (fates, index) => this.context.core.palee?.adoptionRows(fates, index, 1)[0]);
    this.drawDifficulty();
    this.adoptButton
      .setButtonText(counts.adopt > 0 ? `Adopt ${count(counts.adopt, 'note')}` : 'Adopt')
      .setDisabled(counts.adopt === 0);
  }

  /** Blank until the core has read the settings. */
  private drawDifficulty(): void {
    this.filters.difficulty.setValue(
      this.request.difficulty ?? this.context.settings.current?.defaultDifficulty ?? '',
    );
  }
}
