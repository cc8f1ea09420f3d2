// The findings under a heading for each kind, which folds. Only the rows in sight are drawn.
import { ButtonComponent, setIcon, type App } from 'obsidian';
import type { Finding, Missing, Rule } from '../../bridge/core';
import { formatNumber } from '../ui/numbers';
import { drawProblem } from '../ui/problems';
import { VirtualList } from '../ui/virtual-list';

const HEADINGS: Record<Rule, string> = {
  broken_topic: 'Properties that cannot be read',
  lost_study: 'Study that a note has lost',
  undone_study: 'Undone study that a note still holds',
  leftover: 'Left over from a merge',
  duplicate_id: 'Duplicate ids',
  cycle: 'Cycles',
  missing_dependency: 'Unknown prerequisites',
  dependency_list: 'Lists of prerequisites',
  schema: 'Schema versions',
  review: 'Review schedules',
  assessment: 'Assessments',
  mastery: 'Mastery',
  status: 'Status',
  title: 'Titles',
  note_kind: 'Kinds of note',
  outside_vault: 'Outside the vault',
  unreadable: 'Files that cannot be read',
  session: 'Study sessions',
  exam: 'Exams',
};

interface Group {
  rule: Rule;
  findings: Finding[];
}

export interface FindingActions {
  repair(path: string): void;
  chooseKeeper(holders: string[]): void;
  remove(missing: Missing): void;
}

export class FindingList {
  private readonly list: VirtualList<Group | Finding>;
  private readonly folded = new Set<Rule>();
  private groups: Group[] = [];

  constructor(
    private readonly app: App,
    parent: HTMLElement,
    private readonly actions: FindingActions,
  ) {
    this.list = new VirtualList(parent, {
      cls: 'palee-findings',
      rowHeight: 76,
      drawRow: (row, el) => ('findings' in row ? this.drawHeading(row, el) : this.drawFinding(row, el)),
    });
  }

  /** Keeps the core's order, so the kinds that have errors come first. */
  show(findings: Finding[]): void {
    const groups = new Map<Rule, Group>();
    for (const finding of findings) {
      const group = groups.get(finding.rule) ?? { rule: finding.rule, findings: [] };
      groups.set(finding.rule, group);
      group.findings.push(finding);
    }
    this.groups = [...groups.values()];
    this.list.el.toggle(findings.length > 0);
    this.draw();
  }

  scrollToTop(): void {
    this.list.scrollToTop();
  }

  private draw(): void {
    this.list.setItems(
      this.groups.flatMap((group) => [group, ...(this.folded.has(group.rule) ? [] : group.findings)]),
    );
  }

  private drawHeading({ rule, findings }: Group, el: HTMLElement): void {
    const attr = { 'aria-expanded': !this.folded.has(rule), 'data-rule': rule };
    const button = el.createEl('button', { cls: 'palee-finding-group', attr });
    setIcon(button.createDiv('palee-row-icon'), 'chevron-down');
    button.createSpan({ text: HEADINGS[rule] });
    button.appendText(' ');
    button.createSpan({ cls: 'palee-aside', text: formatNumber(findings.length) });
    button.addEventListener('click', () => {
      if (!this.folded.delete(rule)) this.folded.add(rule);
      this.draw();
    });
  }

  private drawFinding({ problem, severity, rule, repair, holders, missing }: Finding, el: HTMLElement): void {
    const { path } = problem;
    const row = el.createDiv({ cls: 'palee-finding', attr: { 'data-rule': rule, 'data-path': path } });
    drawProblem(this.app, row, { ...problem, hint: repair ?? problem.hint }, { severity });
    const addButton = (text: string, act: () => void) =>
      new ButtonComponent(row).setButtonText(text).onClick(act);
    if (repair && path) addButton('Repair…', () => this.actions.repair(path));
    if (holders.length > 0) addButton('Choose…', () => this.actions.chooseKeeper(holders));
    if (missing) addButton('Remove…', () => this.actions.remove(missing));
  }
}
