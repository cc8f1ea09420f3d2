// The day's work and its lists, for the side view and for a code block.
import { Component, setIcon } from 'obsidian';
import type { GoalStanding, RoundStart, Scope, TimeBox, Today } from '../../../bridge/core';
import type { Context } from '../../context';
import { openCheck } from '../../validate';
import { findMyLevel } from '../../ui/find-level';
import { NewNotes } from '../../ui/new-notes';
import { addLink } from '../../ui/note-link';
import { formatNumber } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { study } from '../actions';
import { chosenScope } from '../chosen-scope';
import { liveQuery } from '../../ui/live-query';
import { drawExamCard } from '../exam/cards';
import { drawScopeChips } from '../scope-chips';
import { drawRow, type ListName } from './row';
import { drawSummary } from './summary';

const HEADINGS: Record<ListName, string> = {
  reviews_due: 'Due',
  ready_to_learn: 'Ready to learn',
  slipping: 'Slipping',
  in_progress: 'In progress',
  blocked: 'Locked',
  paused: 'Paused',
};
const FIRST_ROWS: Record<ListName, number> = {
  reviews_due: 8,
  ready_to_learn: 8,
  slipping: 5,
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
  /** The last scope as JSON. The limits are lifted for one scope, and not for whatever follows it. */
  private shownScope = '';
  /** The minutes that the learner has: as just chosen, and then as the core has set them. */
  private minutes?: string;
  private timeBox?: TimeBox;
  private update!: () => Promise<void>;
  private newNotes!: NewNotes;

  /** Without `ownScope` it follows the learner's choice, and shows that as chips. */
  constructor(
    private readonly context: Context,
    private readonly el: HTMLElement,
    private ownScope?: Scope,
  ) {
    super();
  }

  override onload(): void {
    const { context, el } = this;
    el.addClass('palee-today');
    el.createDiv({ cls: 'palee-empty', text: 'Reading your topics…' });
    this.newNotes = new NewNotes(context);
    this.update = liveQuery(context, this, {
      ask: async (palee) => {
        const scope = this.ownScope ?? chosenScope(context);
        if (JSON.stringify(scope) !== this.shownScope) this.unlimitedDay = undefined;
        this.shownScope = JSON.stringify(scope);
        const { rows, minutes } = this;
        const today = await palee.today({ ...this.start, scope, rows, minutes });
        if (minutes && minutes === this.minutes)
          [this.minutes, this.timeBox] = [undefined, today.time_box ?? undefined];
        // Queued behind this call, so the day is drawn first.
        void this.newNotes.show(scope);
        return { scope, today };
      },
      draw: ({ today }) => redraw(el, () => this.draw(today)),
      fail: (problem) =>
        redraw(el, () => {
          this.drawChips();
          drawProblem(context.app, el, problem).setAttr('role', 'alert');
        }),
    });
    void this.update();
  }

  /** Replaces `ownScope`. */
  narrowTo(scope: Scope): void {
    this.ownScope = scope;
    void this.update();
  }

  private get start(): RoundStart {
    return { scope: this.ownScope, all_on: this.unlimitedDay, time_box: this.timeBox };
  }

  private fitInto(minutes?: number): void {
    [this.minutes, this.timeBox] = [minutes?.toString(), undefined];
    void this.update();
  }

  private drawChips(goal?: GoalStanding | null): void {
    if (!this.ownScope) drawScopeChips(this.context, this.el, chosenScope(this.context), goal);
  }

  private draw(today: Today): void {
    this.drawChips(today.goal);
    const { context, el } = this;
    drawSummary(context, el, today, {
      onStart: () => study(context, this.start),
      onMinutes: (minutes) => this.fitInto(minutes),
      onPlace: () => findMyLevel(context, this.ownScope ?? chosenScope(context)),
    });
    el.append(this.newNotes.el);
    for (const exam of today.exams) drawExamCard(context, el, exam);
    for (const problem of today.problems) drawProblem(context.app, el, problem);
    if (today.warning) {
      const warningEl = this.el.createDiv('palee-today-warning');
      setIcon(warningEl.createSpan(), 'triangle-alert');
      addLink(
        warningEl.createSpan({ text: `${today.warning} ` }),
        'Check vault',
        () => void openCheck(this.context),
      );
    }
    for (const list of Object.keys(HEADINGS) as ListName[]) this.drawList(today, list);
  }

  private drawList(today: Today, list: ListName): void {
    const { counts } = today;
    const beyondLimit =
      { reviews_due: counts.more_due, ready_to_learn: counts.more_ready }[list as string] ?? 0;
    if (counts[list] + (today.time_box ? 0 : beyondLimit) === 0) return;
    const listEl = this.el.createEl('details', { cls: 'palee-today-list', attr: { 'data-list': list } });
    listEl.open = !this.closed.has(list);
    listEl.addEventListener('toggle', () => (listEl.open ? this.closed.delete(list) : this.closed.add(list)));
    const headEl = listEl.createEl('summary');
    setIcon(headEl.createSpan('palee-today-fold'), 'chevron-right');
    headEl.createSpan({ text: HEADINGS[list] });
    headEl.createSpan({ cls: 'palee-today-count', text: formatNumber(counts[list]) });
    const rowsEl = listEl.createEl('ul');
    for (const row of today[list]) drawRow(rowsEl, row, { context: this.context, list, start: this.start });

    const offer = (text: string, widen: () => unknown) =>
      addLink(listEl, text, () => {
        widen();
        void this.update();
      }).addClasses(['palee-today-more', 'mod-muted']);
    const unlisted = counts[list] - today[list].length;
    if (unlisted > 0) {
      offer(`Show ${Math.min(unlisted, MORE_ROWS)} more`, () => (this.rows[list] += MORE_ROWS));
    } else if (beyondLimit > 0 && !today.time_box) {
      const text = `Show ${formatNumber(beyondLimit)} beyond today's plan`;
      offer(text, () => (this.unlimitedDay = today.day));
    }
  }
}
