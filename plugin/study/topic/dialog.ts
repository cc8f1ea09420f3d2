// A topic's own panel: its chance of recall, its forgetting curve and its reviews.
import type { TopicReport } from '../../../bridge/core';
import type { Context } from '../../context';
import { drawTopicQuestions } from '../../quiz';
import { openSessions } from '../../session';
import { dayNamer } from '../../ui/days';
import { Dialog } from '../../ui/dialog';
import { liveQuery } from '../../ui/live-query';
import { addLink, namesNote } from '../../ui/note-link';
import { runWithProgress } from '../../ui/notices';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { assessTopic, reviewTopic } from '../actions';
import { drawCurve } from '../progress/curve';

const FIRST_REVIEWS = 6;

/** `topic` is a path or an id. */
export async function openTopicReport(context: Context, topic: string): Promise<void> {
  const report = await runWithProgress(context, (palee) => palee.topicReport(topic));
  if (report) new TopicDialog(context, report).open();
}

class TopicDialog extends Dialog {
  private readonly reportEl = this.contentEl.createDiv('palee-topic-report');

  constructor(
    context: Context,
    private report: TopicReport,
  ) {
    super(context, report.title, 'palee-topic-dialog');
    namesNote(this.titleEl, report.path);
    const goOn = (act: typeof reviewTopic) => () => this.leave(() => act(context, this.report.path));
    this.addButton('Sessions', goOn(openSessions));
    this.addButton(report.is_slipping ? 'Assess again' : 'Assess', goOn(assessTopic));
    this.addMainButton(report.stability_days === null ? 'Read it' : 'Review now', goOn(reviewTopic));
    this.draw();
  }

  override onOpen(): void {
    liveQuery(this.context, this.lifetime, {
      ask: (palee) => palee.topicReport(this.report.path),
      draw: (report) => {
        this.report = report;
        redraw(this.reportEl, () => this.draw());
      },
      fail: (problem) => redraw(this.reportEl, () => drawProblem(this.app, this.reportEl, problem)),
    });
  }

  private draw(): void {
    const { report, reportEl: el } = this;
    el.createDiv({ cls: 'palee-summary', text: report.summary });
    drawForgetting(el, report);
    const detailsEl = el.createEl('ul', 'palee-topic-details');
    for (const text of report.details) detailsEl.createEl('li', { text });
    if (report.questions)
      drawTopicQuestions(this.context, el.createDiv(), report.path, report.questions, () => this.closeNow());
    drawReviews(el, report);
  }
}

function drawForgetting(el: HTMLElement, { curve, day: today, due_at, reviews, summary }: TopicReport): void {
  if (curve.length === 0) return;
  const past = curve.filter(({ day }) => day <= today);
  drawCurve(el, {
    label: `The forgetting curve. ${summary}.`,
    solid: past,
    dashed: curve.slice(Math.max(past.length - 1, 0)),
    names: { [today]: 'Today', ...(due_at && due_at > today && { [due_at]: 'Due' }) },
    dots: reviews.map(({ day, is_pass }) => ({ day, recall: 1, isWarning: !is_pass })),
  });
  el.createDiv({ cls: 'palee-aside', text: 'An estimate from your grades. Dashed: with no further review.' });
}

function drawReviews(parent: HTMLElement, { reviews }: TopicReport): void {
  if (reviews.length === 0) return;
  const date = dayNamer({ dateStyle: 'medium' });
  const el = parent.createDiv('palee-topic-reviews');
  el.createDiv({ cls: 'palee-report-heading', text: 'Reviews' });
  const rowsEl = el.createEl('ul');
  const draw = (some: TopicReport['reviews']) => {
    for (const { day, name, detail, is_pass } of some.reverse()) {
      const rowEl = rowsEl.createEl('li');
      rowEl.createSpan({ text: date(day) });
      rowEl.createSpan({ cls: is_pass ? '' : 'mod-warning', text: name });
      rowEl.createSpan({ cls: 'palee-aside', text: detail });
    }
  };
  draw(reviews.slice(-FIRST_REVIEWS));
  const earlier = reviews.slice(0, -FIRST_REVIEWS);
  if (earlier.length === 0) return;
  const link = addLink(el, `Show ${earlier.length} earlier`, () => {
    link.remove();
    draw(earlier);
  });
  link.addClass('mod-muted');
}
