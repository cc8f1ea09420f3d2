// How far the learner has come, for its tab and for a code block.
import { Component } from 'obsidian';
import type { ProgressReport, Scope, Standing } from '../../../bridge/core';
import type { Context } from '../../context';
import { drawWeakQuestions } from '../../quiz';
import { addLink } from '../../ui/note-link';
import { count, formatNumber } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { openToday } from '../actions';
import { chosenScope } from '../chosen-scope';
import { liveQuery } from '../../ui/live-query';
import { drawExamRoad } from '../exam/cards';
import { drawScopeChips } from '../scope-chips';
import { drawCalendar, drawLoad, drawPillars, drawStandingBar, drawStandings } from './charts';

const FIRST_STANDINGS = 6;
const MORE_STANDINGS = 30;

export class ProgressReportPanel extends Component {
  /** Without `ownScope` it follows what Today is narrowed to. */
  constructor(
    private readonly context: Context,
    private readonly el: HTMLElement,
    private readonly ownScope?: Scope,
  ) {
    super();
  }

  override onload(): void {
    const { context, el, ownScope } = this;
    el.addClass('palee-report');
    const scope = () => ownScope ?? chosenScope(context);
    const drawBelowChips = (shown: Scope, draw: () => unknown) =>
      redraw(el, () => {
        if (!ownScope) drawScopeChips(context, el, shown);
        draw();
      });
    const update = liveQuery(context, this, {
      ask: (palee) => palee.progress(scope()),
      draw: (report) => drawBelowChips(report.scope, () => this.draw(report)),
      fail: (problem) => drawBelowChips(scope(), () => drawProblem(context.app, el, problem)),
    });
    void update();
  }

  private draw(report: ProgressReport): void {
    const { overall, tracks, folders, assessed } = report;
    if (overall.topics === 0) {
      const emptyEl = this.el.createDiv({ cls: 'palee-empty', text: 'There are no topics yet. ' });
      addLink(emptyEl, 'Open Today to begin', () => void openToday(this.context));
      return;
    }
    const overallEl = this.el.createDiv('palee-report-overall');
    overallEl.createDiv({ cls: 'palee-report-summary', text: report.summary });
    drawStandingBar(overallEl, overall);
    const legendEl = overallEl.createDiv('palee-legend palee-aside');
    legendEl.createSpan({ text: `${formatNumber(overall.mastered)} mastered` });
    legendEl.createSpan({ text: `${formatNumber(overall.started)} started` });
    legendEl.createSpan({
      text: `${formatNumber(overall.to_come)} to come`,
    });

    const gridEl = this.el.createDiv('palee-report-grid');
    for (const exam of report.exams) drawExamRoad(this.context, gridEl, exam, report.day);
    const addCard = (title: string, aside = '') => {
      const cardEl = gridEl.createDiv('palee-report-card');
      cardEl.createDiv({ cls: 'palee-report-heading', text: title });
      if (aside) cardEl.createDiv({ cls: 'palee-aside', text: aside });
      return cardEl.createDiv('palee-report-picture');
    };
    drawCalendar(addCard('Reviews done', report.reviews_summary), report.reviews_by_day);
    drawLoad(addCard('Reviews ahead', report.load_summary), report.load);
    const basis =
      assessed > 0 ? `The mean of ${count(assessed, 'assessed topic')}` : 'Assess a topic to fill these';
    drawPillars(addCard('The four pillars', basis), report.pillars);
    if (report.weak_questions.length > 0)
      drawWeakQuestions(this.context, addCard('Weak questions'), report.weak_questions, {
        scope: report.scope,
      });
    if (tracks.length > 0) drawInPortions(addCard('Mastery by track'), tracks, FIRST_STANDINGS);
    if (folders.length > 1 || tracks.length === 0)
      drawInPortions(addCard('Mastery by folder'), folders, FIRST_STANDINGS);
  }
}

function drawInPortions(el: HTMLElement, standings: Standing[], portion: number): void {
  drawStandings(el, standings.slice(0, portion));
  const rest = standings.slice(portion);
  if (rest.length === 0) return;
  const link = addLink(el, `Show ${Math.min(rest.length, MORE_STANDINGS)} more`, () => {
    link.remove();
    drawInPortions(el, rest, MORE_STANDINGS);
  });
  link.addClass('mod-muted');
}
