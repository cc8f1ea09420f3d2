// The day's work and its lists, for the side view and for a code block.
import { Component, setIcon } from 'obsidian';
import type { GoalStanding, Scope, Today } from '../../../bridge/core';
import { chooseFolderToAdopt } from '../../adopt';
import type PaleePlugin from '../../main';
import { openImport } from '../../roadmap';
import { openCheck } from '../../safety';
import { addLink } from '../../ui/note-link';
import { count, grouped } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { study } from '../actions';
import { chosenScope } from '../chosen-scope';
import { addBar, addButton } from '../controls';
import { follow } from '../follow';
import { drawScopeChips } from '../scope-chips';
import { drawRow, type ListName } from './row';

const HEADINGS: Record<ListName, string> = {
  reviews_due: 'Due',
  ready_to_learn: 'Ready to learn',
  in_progress: 'In progress',
  blocked: 'Locked',
  paused: 'Paused',
};
const FIRST_ROWS: Record<ListName, number> = {
  reviews_due: 8,
  ready_to_learn: 8,
  in_progress: 5,
  blocked: 5,
  paused: 5,
};
const MORE_ROWS = 20;

export class TodayPanel extends Component {
  private readonly rows = { ...FIRST_ROWS };
  private readonly closed = new Set<ListName>(['blocked', 'paused']);
  /** The day for which the learner has lifted the daily limits. */
  private unlimitedDay?: string;
  private update!: () => Promise<void>;

  /** Without `ownScope` it follows the learner's choice, and shows that as chips. */
  constructor(
    private readonly plugin: PaleePlugin,
    private readonly el: HTMLElement,
    private readonly ownScope?: Scope,
  ) {
    super();
  }

  override onload(): void {
    const { plugin, el } = this;
    el.addClass('palee-today');
    el.createDiv({ cls: 'palee-empty', text: 'Reading your topics…' });
    this.update = follow(plugin, this, {
      ask: async (palee) => {
        const scope = this.ownScope ?? chosenScope(plugin);
        return { scope, today: await palee.today({ scope, rows: this.rows, all_on: this.unlimitedDay }) };
      },
      draw: ({ today }) => redraw(el, () => this.draw(today)),
      fail: (problem) =>
        redraw(el, () => {
          this.drawChips();
          drawProblem(plugin.app, el, problem).setAttr('role', 'alert');
        }),
    });
    void this.update();
  }

  private drawChips(goal?: GoalStanding | null): void {
    if (!this.ownScope) drawScopeChips(this.plugin, this.el, chosenScope(this.plugin), goal);
  }

  private draw(today: Today): void {
    this.drawChips(today.goal);
    this.drawSummary(today);
    if (today.warning) {
      const warningEl = this.el.createDiv('palee-today-warning');
      setIcon(warningEl.createSpan(), 'triangle-alert');
      addLink(
        warningEl.createSpan({ text: `${today.warning} ` }),
        'Check vault',
        () => void openCheck(this.plugin),
      );
    }
    for (const list of Object.keys(HEADINGS) as ListName[]) this.drawList(today, list);
  }

  private drawSummary({ summary, outlook, counts }: Today): void {
    const { plugin } = this;
    const cardEl = this.el.createDiv('palee-today-card');
    const headEl = cardEl.createDiv('palee-today-summary');
    if (counts.left === 0 && counts.done_today > 0) setIcon(headEl.createSpan(), 'circle-check');
    headEl.createSpan({ text: summary });
    if (outlook) cardEl.createDiv({ cls: 'palee-aside', text: outlook });
    if (counts.left > 0 && counts.done_today > 0) {
      const whole = counts.done_today + counts.left;
      const label = `${grouped(counts.done_today)} of ${grouped(whole)} done`;
      const doneEl = cardEl.createDiv('palee-today-done');
      addBar(doneEl, label, counts.done_today / whole);
      doneEl.createSpan({ cls: 'palee-aside', text: label });
    }
    if (counts.left > 0) {
      const start = () => study(plugin, { scope: this.ownScope, all_on: this.unlimitedDay });
      addButton(cardEl, counts.done_today > 0 ? 'Continue' : 'Start studying', start, 'mod-cta');
    }
    if (counts.topics === 0) {
      addButton(cardEl, 'Adopt a folder', () => chooseFolderToAdopt(plugin), 'mod-cta');
      addButton(cardEl, 'Import a roadmap', () => openImport(plugin));
    }
    if (counts.due_elsewhere > 0) {
      cardEl.createDiv({
        cls: 'palee-aside',
        text: `${count(counts.due_elsewhere, 'review')} due elsewhere.`,
      });
    }
  }

  private drawList(today: Today, list: ListName): void {
    const { counts } = today;
    const beyondLimit =
      { reviews_due: counts.more_due, ready_to_learn: counts.more_ready }[list as string] ?? 0;
    if (counts[list] + beyondLimit === 0) return;
    const listEl = this.el.createEl('details', { cls: 'palee-today-list', attr: { 'data-list': list } });
    listEl.open = !this.closed.has(list);
    listEl.addEventListener('toggle', () => (listEl.open ? this.closed.delete(list) : this.closed.add(list)));
    const headEl = listEl.createEl('summary');
    setIcon(headEl.createSpan('palee-today-fold'), 'chevron-right');
    headEl.createSpan({ text: HEADINGS[list] });
    headEl.createSpan({ cls: 'palee-today-count', text: grouped(counts[list]) });
    const rowsEl = listEl.createEl('ul');
    for (const row of today[list]) drawRow(rowsEl, row, { plugin: this.plugin, list, scope: this.ownScope });

    const offer = (text: string, widen: () => unknown) =>
      addLink(listEl, text, () => {
        widen();
        void this.update();
      }).addClasses(['palee-today-more', 'mod-muted']);
    const unlisted = counts[list] - today[list].length;
    if (unlisted > 0) {
      offer(`Show ${Math.min(unlisted, MORE_ROWS)} more`, () => (this.rows[list] += MORE_ROWS));
    } else if (beyondLimit > 0) {
      const text = `Show ${grouped(beyondLimit)} beyond today's limit`;
      offer(text, () => (this.unlimitedDay = today.day));
    }
  }
}
