// The pictures of progress. Each mark says its figure to a pointer and to a screen reader.
import type { DayCount, PillarMean, Standing } from '../../../bridge/core';
import { count, formatNumber } from '../../ui/numbers';
import { dayNamer } from '../../ui/days';
import { addBar } from '../../ui/controls';

const SHADES = 4;

export function drawStandingBar(parent: HTMLElement, { topics, mastered, started }: Standing): void {
  const label = `${formatNumber(mastered)} mastered and ${formatNumber(started)} started, of ${count(topics, 'topic')}`;
  addBar(parent, label, mastered / (topics || 1), started / (topics || 1));
}

export function drawStandings(parent: HTMLElement, standings: Standing[]): void {
  for (const standing of standings) {
    const el = parent.createDiv('palee-standing');
    el.createSpan({ cls: 'palee-standing-name', text: standing.name });
    el.createSpan({
      cls: 'palee-aside',
      text: `${formatNumber(standing.mastered)} of ${formatNumber(standing.topics)}`,
    });
    drawStandingBar(el, standing);
  }
}

export function drawPillars(parent: HTMLElement, pillars: PillarMean[]): void {
  const el = parent.createDiv('palee-pillars');
  for (const { name, mean, figure } of pillars) {
    const pillarEl = el.createDiv('palee-pillar');
    const ringEl = pillarEl.createDiv('palee-ring');
    ringEl.setCssProps({ '--palee-share': String(mean) });
    ringEl.createSpan({ text: figure });
    pillarEl.createSpan({ cls: 'palee-aside', text: name });
  }
}

/** A column for each week. `days` start on a Monday. */
export function drawCalendar(parent: HTMLElement, days: DayCount[]): void {
  const el = parent.createDiv('palee-calendar');
  const [monthName, label] = [dayNamer({ month: 'short' }), labeller()];
  for (const [place, day] of days.entries()) {
    if (place % 7 === 0) {
      const startsMonth = Number(day.day.slice(-2)) <= 7;
      el.createDiv({ cls: 'palee-calendar-month', text: startsMonth ? monthName(day.day) : '' });
    }
    const attr = { role: 'img', 'aria-label': label(day), 'data-shade': Math.ceil(day.share * SHADES) };
    el.createDiv({ cls: 'palee-calendar-day', attr });
  }
}

export function drawLoad(parent: HTMLElement, days: DayCount[]): void {
  const el = parent.createDiv('palee-load');
  const [shortName, label] = [dayNamer({ day: 'numeric', month: 'short' }), labeller()];
  const busiest = days.find(({ share }) => share === 1);
  for (const [place, day] of days.entries()) {
    const dayEl = el.createDiv({ cls: 'palee-load-day', attr: { role: 'img', 'aria-label': label(day) } });
    const columnEl = dayEl.createDiv('palee-load-column');
    columnEl.setCssProps({ '--palee-share': String(day.share) });
    if (day === busiest) columnEl.createSpan({ cls: 'palee-load-peak', text: formatNumber(day.reviews) });
    if (place % 7 === 0 && place < days.length - 3) {
      dayEl.createSpan({ cls: 'palee-load-label', text: place === 0 ? 'Today' : shortName(day.day) });
    }
  }
}

function labeller(): (day: DayCount) => string {
  const name = dayNamer({ weekday: 'short', day: 'numeric', month: 'short' });
  return ({ day, reviews }) => `${name(day)}: ${count(reviews, 'review')}`;
}
