// Draws a chance of recall over days: a topic's forgetting curve, or the road to an exam.
import type { CurvePoint } from '../../../bridge/core';
import { dayNamer } from '../../ui/days';

export interface Curve {
  /** What the picture says, for a screen reader. */
  label: string;
  solid: CurvePoint[];
  dashed: CurvePoint[];
  /** Days to name below it, the most important first. The first and the last day follow, by their dates. */
  names: Record<string, string>;
  dots?: (CurvePoint & { isWarning?: boolean })[];
}

/** Of the width: names that are closer would overlap. */
const NAME_GAP = 0.2;

export function drawCurve(parent: HTMLElement, { label, solid, dashed, names, dots = [] }: Curve): void {
  const points = [...solid, ...dashed];
  const days = points.map(({ day }) => day).sort();
  const [first, last] = [days[0], days[days.length - 1]];
  if (!first || !last || first === last) return;
  // The axis starts at the quarter below the lowest point, so that a slow fall can be seen.
  const floor = Math.min(0.5, Math.floor(Math.min(...points.map(({ recall }) => recall)) * 4) / 4);
  const x = (day: string) => (Date.parse(day) - Date.parse(first)) / (Date.parse(last) - Date.parse(first));
  const y = (recall: number) => (1 - recall) / (1 - floor);
  const el = parent.createDiv({ cls: 'palee-curve', attr: { role: 'img', 'aria-label': label } });
  const place = (cls: string, at: { x?: number; y?: number }, text = '') => {
    const placed = el.createSpan({ cls, text });
    placed.setCssProps({ '--palee-x': String(at.x ?? 0), '--palee-y': String(at.y ?? 0) });
    return placed;
  };
  for (const level of [1, (1 + floor) / 2, floor])
    place('palee-curve-level', { y: y(level) }).dataset.label = `${Math.round(level * 100)}%`;

  const svg = el.createSvg('svg', { attr: { viewBox: '0 0 1 1', preserveAspectRatio: 'none' } });
  const line = (some: CurvePoint[]) => some.map(({ day, recall }) => `${x(day)},${y(recall)}`).join(' ');
  const [start, end] = [solid[0], solid[solid.length - 1]];
  if (start && end) {
    const area = `${x(start.day)},1 ${line(solid)} ${x(end.day)},1`;
    svg.createSvg('polygon', { attr: { points: area } });
  }
  svg.createSvg('polyline', { cls: 'mod-dashed', attr: { points: line(dashed) } });
  svg.createSvg('polyline', { attr: { points: line(solid) } });
  for (const { day, recall, isWarning = false } of dots.filter(({ day }) => day >= first && day <= last))
    place('palee-curve-dot', { x: x(day), y: y(recall) }).toggleClass('mod-warning', isWarning);

  const [date, named] = [dayNamer({ day: 'numeric', month: 'short' }), [] as number[]];
  for (const day of [...Object.keys(names), first, last]) {
    if (day < first || day > last || named.some((other) => Math.abs(other - x(day)) < NAME_GAP)) continue;
    named.push(x(day));
    place('palee-curve-day', { x: x(day) }, names[day] ?? date(day));
  }
}
