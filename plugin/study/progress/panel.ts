// How far the learner has come, for its tab and for a code block.
import { Component } from 'obsidian';
import type { ProgressReport, Scope, Standing } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink } from '../../ui/note-link';
import { count, grouped } from '../../ui/numbers';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { openToday } from '../actions';
import { chosenScope } from '../chosen-scope';
import { follow } from '../follow';
import { drawScopeChips } from '../scope-chips';
import { drawCalendar, drawLoad, drawPillars, drawStandingBar, drawStandings } from './charts';

const FIRST_STANDINGS = 6;
const MORE_STANDINGS = 30;

export class ReportPanel extends Component {
  /** Without `ownScope` it follows what Today is narrowed to. */
  constructor(
    private readonly plugin: PaleePlugin,
    private readonly el: HTMLElement,
    private readonly ownScope?: Scope,
  ) {
    super();
  }

  override onload(): void {
    const { plugin, el, ownScope } = this;
    el.addClass('palee-report');
    // A goal holds only what is not mastered yet, which would show no progress at all.
    const scope = () => ownScope ?? { ...chosenScope(plugin), goal: undefined };
    const drawBelowChips = (draw: () => unknown) =>
      redraw(el, () => {
        if (!ownScope) drawScopeChips(plugin, el, scope());
        draw();
      });
    const update = follow(plugin, this, {
      ask: async (palee) => ({ scope: scope(), report: await palee.progress(scope()) }),
      draw: ({ report }) => drawBelowChips(() => this.draw(report)),
      fail: (problem) => drawBelowChips(() => drawProblem(plugin.app, el, problem)),
    });
    void update();
  }

  private draw(report: ProgressReport): void {
    const { overall, tracks, folders, assessed } = report;
    if (overall.topics === 0) {
      const emptyEl = this.el.createDiv({ cls: 'palee-empty', text: 'There are no topics yet. ' });
      addLink(emptyEl, 'Open Today to begin', () => void openToday(this.plugin));
      return;
    }
    const overallEl = this.el.createDiv('palee-report-overall');
    overallEl.createDiv({ cls: 'palee-report-summary', text: report.summary });
    drawStandingBar(overallEl, overall);
    const legendEl = overallEl.createDiv('palee-legend palee-aside');
    legendEl.createSpan({ text: `${grouped(overall.mastered)} mastered` });
    legendEl.createSpan({ text: `${grouped(overall.started)} started` });
    legendEl.createSpan({ text: `${grouped(overall.topics - overall.mastered - overall.started)} to come` });

    const gridEl = this.el.createDiv('palee-report-grid');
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
