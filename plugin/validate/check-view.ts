// The "Check vault" tab: counts, then the findings with their repairs. It follows the notes while it is in sight.
import { ButtonComponent, ItemView, setIcon, type WorkspaceLeaf } from 'obsidian';
import type { AllClear, CheckReport, Finding, Progress } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { Context } from '../context';
import { CountTabs } from '../ui/count-tabs';
import { drawProblem } from '../ui/problems';
import { addSummary } from '../ui/summary';
import { createViewScope } from '../ui/view-scope';
import { CheckScheduler, type CheckListener } from './check-scheduler';
import { FindingList } from './finding-list';
import { KeeperDialog } from './keeper-dialog';
import { RepairDialog } from './repair-dialog';

export const CHECK_VIEW = 'palee-check';
export const CHECK_ICON = 'shield-check';

const FILTERS = { error: 'Errors', warning: 'Warnings', repairable: 'Repairable' };

function fits(finding: Finding, filter?: keyof typeof FILTERS): boolean {
  return filter === 'repairable' ? finding.repair !== null : !filter || finding.severity === filter;
}

export class CheckView extends ItemView implements CheckListener {
  override scope = createViewScope(this);
  private readonly scheduler: CheckScheduler;
  private findings: Finding[] = [];
  private readonly summaryEl: HTMLElement;
  private readonly progressEl: HTMLElement;
  private readonly repairButton: ButtonComponent;
  private readonly tabs: CountTabs<keyof typeof FILTERS>;
  private readonly list: FindingList;
  private readonly emptyEl: HTMLElement;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
  ) {
    super(leaf);
    this.scheduler = this.addChild(new CheckScheduler(context, this));
    this.contentEl.addClass('palee-check');
    const top = this.contentEl.createDiv('palee-check-top');
    const header = top.createDiv('palee-check-header');
    const text = header.createDiv('palee-check-text');
    this.summaryEl = addSummary(text, 'Checking the vault…');
    this.progressEl = text.createDiv('palee-aside');
    const buttons = header.createDiv('palee-check-buttons');
    new ButtonComponent(buttons).setButtonText('Check again').onClick(() => this.checkNow());
    this.repairButton = new ButtonComponent(buttons)
      .setButtonText('Repair what is safe…')
      .setCta()
      .onClick(() => this.repair([]));
    this.repairButton.buttonEl.hide();
    this.tabs = new CountTabs(top, FILTERS, () => {
      this.drawFindings();
      this.list.scrollToTop();
    });
    this.emptyEl = this.contentEl.createDiv('palee-check-empty');
    this.list = new FindingList(this.app, this.contentEl, {
      repair: (path) => this.repair([path]),
      chooseKeeper: (holders) => new KeeperDialog(context, holders).open(),
      remove: ({ reference, title }) =>
        new RepairDialog(context, `Remove ${title ?? reference}`, {
          remove: [reference],
        }).open(),
    });
  }

  override getViewType(): string {
    return CHECK_VIEW;
  }

  override getDisplayText(): string {
    return 'Check vault';
  }

  override getIcon(): string {
    return CHECK_ICON;
  }

  protected override onOpen(): Promise<void> {
    this.checkNow();
    return Promise.resolve();
  }

  /** Also called when the tab comes back into sight. */
  override onResize(): void {
    this.scheduler.catchUp();
  }

  checkNow(): void {
    void this.scheduler.check();
  }

  isInSight(): boolean {
    return this.contentEl.isShown();
  }

  onChecking(progress?: Progress): void {
    this.contentEl.setAttr('aria-busy', true);
    this.progressEl.setText(progress?.total ? progress.message : 'Checking…');
  }

  onReport({ summary, all_clear, errors, warnings, repairable, findings }: CheckReport): void {
    this.show(summary, findings);
    this.tabs.show({ error: errors, warning: warnings, repairable }, findings.length);
    this.repairButton.buttonEl.toggle(repairable > 0);
    this.drawFindings();
    if (all_clear) this.drawAllClear(all_clear);
  }

  onFailure(thrown: unknown): void {
    this.show('The vault could not be checked.', []);
    this.tabs.hide();
    this.repairButton.buttonEl.hide();
    this.drawFindings();
    drawProblem(this.app, this.emptyEl, problemOf(thrown)).setAttr('role', 'alert');
  }

  private show(summary: string, findings: Finding[]): void {
    this.findings = findings;
    this.contentEl.setAttr('aria-busy', false);
    this.summaryEl.setText(summary);
    this.progressEl.setText('This follows your notes as you change them.');
    this.emptyEl.empty();
  }

  private drawFindings(): void {
    this.list.show(this.findings.filter((finding) => fits(finding, this.tabs.chosen)));
  }

  private drawAllClear({ is_well, heading, detail }: AllClear): void {
    const el = this.emptyEl;
    const icon = el.createDiv('palee-check-mark');
    icon.toggleClass('mod-clear', is_well);
    setIcon(icon, is_well ? CHECK_ICON : 'graduation-cap');
    el.createDiv({ cls: 'palee-summary', text: heading });
    el.createDiv({ cls: 'palee-check-advice', text: detail });
  }

  /** With no notes in `only`, every safe repair is made. */
  private repair(only: string[]): void {
    const title = only.length === 1 ? 'Repair this note' : 'Repair what is safe';
    new RepairDialog(this.context, title, { safe_repairs: true, only }).open();
  }
}
