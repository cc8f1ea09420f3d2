// The map on the page: a button for each topic, above the frames of groups and the lines between them.
import { setIcon } from 'obsidian';
import type { CourseMap, CourseTopic, MapFocus } from '../../../bridge/core';
import { addStateIcon, STATES } from '../states';
import type { Rect } from './geometry';
import type { Layout } from './layout';

/** What a card shows in place of its topic's state. */
export interface Look {
  kind: string;
  label: string;
  icon: string;
}

export interface DrawnMap extends CourseMap {
  /** For each of `topics`. */
  looks?: (Look | undefined)[];
}

/** The icon, the gap and the padding around a title. See `map.css`. */
const CARD_EXTRA = 39;
const CYCLE_MARK = 18;
const WIDEST_CARD = 260;
const CARDS_PER_FRAME = 24;

function position(el: HTMLElement, { x, y, width, height }: Rect): void {
  el.setCssStyles({ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** How wide each topic's card must be, in the font of `el`. */
export function cardWidths({ topics, tangled }: CourseMap, el: HTMLElement): number[] {
  const ruler = createEl('canvas').getContext('2d');
  if (ruler) ruler.font = `500 13px ${el.win.getComputedStyle(el).fontFamily}`;
  return topics.map(({ title }, place) => {
    const extra = CARD_EXTRA + (tangled.includes(place) ? CYCLE_MARK : 0);
    return Math.min(WIDEST_CARD, Math.ceil(ruler?.measureText(title).width ?? WIDEST_CARD) + extra);
  });
}

export class Drawing {
  readonly el = createDiv('palee-map-drawing');
  private readonly cards: HTMLElement[] = [];
  private readonly litLinesEl: SVGElement;
  private readonly places: Map<string, number>;

  constructor(
    private map: DrawnMap,
    readonly layout: Layout,
  ) {
    this.places = new Map(map.topics.map(({ path }, place) => [path, place]));
    const svg = this.el.createSvg('svg', { cls: 'palee-map-lines', attr: { 'aria-hidden': true } });
    const linesEl = svg.createSvg('g', 'palee-map-all-lines');
    map.links.forEach(({ in_cycle }, link) => this.addLine(linesEl, link, in_cycle ? 'cycle' : 'plain'));
    this.litLinesEl = svg.createSvg('g');
    layout.frames.forEach((frame, group) => {
      if (map.groups[group]?.topics.length !== 1) position(this.el.createDiv('palee-map-frame'), frame);
    });
  }

  /** Lets the page paint in between. */
  async addCards(signal: AbortSignal): Promise<void> {
    for (const [place, topic] of this.map.topics.entries()) {
      if (place % CARDS_PER_FRAME === 0) await nextFrame();
      const rect = this.layout.cards[place];
      if (signal.aborted || !rect) return;
      const attr = { 'data-path': topic.path, tabindex: place === this.map.start ? 0 : -1 };
      const card = this.el.createEl('button', { cls: 'palee-map-card', attr });
      position(card, rect);
      this.fill(card, topic, place);
      this.cards.push(card);
    }
  }

  /** For a map of the same shape, in which only states and recall may differ. */
  update(map: DrawnMap): void {
    this.map = map;
    map.topics.forEach((topic, place) => {
      const card = this.cards[place];
      if (card && card.ariaLabel !== this.labelOf(topic, place)) this.fill(card, topic, place);
    });
  }

  get paths(): string[] {
    return [...this.places.keys()];
  }

  rectOf(path: string | undefined): Rect | undefined {
    return this.layout.cards[this.places.get(path ?? '') ?? -1];
  }

  focus(path: string): void {
    this.cards[this.places.get(path) ?? -1]?.focus({ preventScroll: true });
  }

  /** Marks the topic whose surroundings these are. */
  mark(path: string | undefined): void {
    for (const card of this.cards) card.setAttr('aria-current', card.dataset.path === path || null);
  }

  /** Lights up the selected topic with what it needs and unlocks, and the matches of a search. */
  highlight(focus: MapFocus | undefined, matches: Set<string> | undefined): void {
    const selected = this.places.get(focus?.topic.path ?? '');
    const [needs, unlocks] = [new Set(focus?.needs.lit), new Set(focus?.unlocks.lit)];
    this.el.toggleClass('has-lit', selected !== undefined || matches !== undefined);
    this.map.topics.forEach(({ path }, place) => {
      const related = matches ? null : needs.has(path) ? 'needs' : unlocks.has(path) ? 'unlocks' : null;
      this.cards[place]?.setAttrs({
        'data-lit': place === selected ? 'selected' : matches?.has(path) ? 'match' : related,
        'aria-pressed': place === selected,
        tabindex: place === (selected ?? this.map.start) ? 0 : -1,
      });
    });
    this.litLinesEl.empty();
    if (matches) return;
    for (const [kind, lit] of Object.entries({ needs, unlocks })) {
      const isLit = (place: number) => place === selected || lit.has(this.map.topics[place]?.path ?? '');
      const groups = this.map.groups.map(({ topics }) => topics.some(isLit));
      this.map.links.forEach(({ from, to, in_cycle }, link) => {
        if (groups[from] && groups[to]) this.addLine(this.litLinesEl, link, in_cycle ? 'cycle' : kind);
      });
    }
  }

  private addLine(parent: SVGElement, link: number, kind: string): void {
    parent.createSvg('path', { attr: { d: this.layout.lines[link] ?? '', 'data-kind': kind } });
  }

  private labelOf({ title, state }: CourseTopic, place: number): string {
    const recall = this.map.recall[place];
    const cycle = this.map.tangled.includes(place) ? ', in a cycle' : '';
    const guest = this.map.guests.includes(place) ? ', from outside' : '';
    const { label } = this.map.looks?.[place] ?? STATES[state];
    return `${title}: ${label}${cycle}${guest}${recall ? `. ${recall.words}` : ''}`;
  }

  private fill(card: HTMLElement, topic: CourseTopic, place: number): void {
    const { title, state } = topic;
    const [isInCycle, recall] = [this.map.tangled.includes(place), this.map.recall[place]];
    const look = this.map.looks?.[place];
    card.empty();
    card.setAttrs({
      'data-state': look ? null : state,
      'data-look': look?.kind ?? null,
      'data-recall': recall?.band ?? 'none',
      'aria-label': this.labelOf(topic, place),
    });
    card.setCssProps({ '--palee-recall': String(recall?.chance ?? 0) });
    card.toggleClass('is-in-cycle', isInCycle);
    card.toggleClass('is-guest', this.map.guests.includes(place));
    if (look) setIcon(card.createSpan('palee-state-icon'), look.icon);
    else addStateIcon(card, state);
    card.createSpan({ cls: 'palee-map-title', text: title });
    if (isInCycle) setIcon(card.createSpan('palee-map-cycle-mark'), 'refresh-cw');
  }
}
