// Turns the core's groups, layers and links into rectangles and lines.
import type { CourseMap, MapLink } from '../../../bridge/core';
import { arrange, type Boxes } from './arranger';
import { middleOf, type Rect } from './geometry';

export interface Layout {
  bounds: Rect;
  /** One for each topic. */
  cards: Rect[];
  /** One for each group. */
  frames: Rect[];
  /** An SVG path for each link. */
  lines: string[];
}

const CARD_HEIGHT = 28;
const CARD_GAP = 4;
const FRAME_PADDING = 5;
const BOX_GAP = 22;
const LANE_WIDTH = 14;
const LAYER_GAP = 34;
const WIDEST_LAYER_GAP = 72;

interface Grid {
  width: number;
  height: number;
  /** From the grid's corner. */
  cards: Rect[];
}

/** A group's cards in columns, each as wide as its longest title. */
function gridOf(widths: number[]): Grid {
  const padding = widths.length > 1 ? FRAME_PADDING : 0;
  const rows = Math.ceil(widths.length / Math.max(2, Math.round(Math.sqrt(widths.length * 0.75))));
  const cards: Rect[] = [];
  let x = padding;
  for (let first = 0; first < widths.length; first += rows) {
    const column = widths.slice(first, first + rows);
    const width = Math.max(...column);
    const top = (row: number) => padding + row * (CARD_HEIGHT + CARD_GAP);
    cards.push(...column.map((_, row) => ({ x, y: top(row), width, height: CARD_HEIGHT })));
    x += width + CARD_GAP;
  }
  return {
    cards,
    width: x - CARD_GAP + padding,
    height: rows * (CARD_HEIGHT + CARD_GAP) - CARD_GAP + 2 * padding,
  };
}

/**
 * The boxes to arrange: the groups, and a narrow lane wherever a line passes through a layer. All lines from
 * one group share their lanes, so they run as one trunk. Each link's route lists the boxes that it visits.
 */
function boxesOf({ groups, links }: CourseMap, grids: Grid[]): Boxes & { routes: number[][] } {
  const widths = grids.map(({ width }) => width + BOX_GAP);
  const edges: Boxes['edges'] = [];
  const trunks = groups.map((_, group) => [group]);
  const routes = links.map(({ from, to }) => {
    const span = (groups[to]?.layer ?? 0) - (groups[from]?.layer ?? 0);
    const trunk = trunks[from] ?? [];
    if (span < 1) return [];
    while (trunk.length < span) {
      edges.push([trunk.at(-1) ?? from, widths.length, 1]);
      trunk.push(widths.push(LANE_WIDTH) - 1);
    }
    edges.push([trunk[span - 1] ?? from, to, 1]);
    return [...trunk.slice(0, span), to];
  });
  return { widths, edges, routes };
}

/** Each layer's top and bottom. Where lines have far to go sideways, they get more room to do so. */
function layersOf({ groups, links }: CourseMap, grids: Grid[], routes: number[][], middles: number[]) {
  const [heights, drifts]: [number[], number[]] = [[], []];
  groups.forEach(
    ({ layer }, group) => (heights[layer] = Math.max(heights[layer] ?? 0, grids[group]?.height ?? 0)),
  );
  links.forEach(({ from }, link) => {
    const xs = (routes[link] ?? []).map((box) => middles[box] ?? 0);
    xs.slice(1).forEach((x, step) => {
      const layer = (groups[from]?.layer ?? 0) + step;
      drifts[layer] = Math.max(drifts[layer] ?? 0, Math.abs(x - (xs[step] ?? x)));
    });
  });
  let next = 0;
  return Array.from(heights, (height, layer) => {
    const top = next;
    next += height + Math.min(WIDEST_LAYER_GAP, LAYER_GAP + (drifts[layer] ?? 0) / 40);
    return { top, bottom: top + height };
  });
}

/** A link that closes a cycle leads back up, round the right of both ends. */
function lineBack(from: Rect, to: Rect): string {
  const [startX, endX] = [from.x + from.width, to.x + to.width];
  const [startY, endY] = [middleOf(from).y + 6, middleOf(to).y - 6];
  const bulge = Math.max(startX, endX) + 2 * BOX_GAP;
  return `M${startX} ${startY}C${bulge} ${startY} ${bulge} ${endY} ${endX + 1} ${endY}m5 -4l-5 4l5 4`;
}

/** `widths` has each topic's card. Undefined once `signal` has stopped the work. */
export async function layOut(
  map: CourseMap,
  widths: number[],
  signal: AbortSignal,
): Promise<Layout | undefined> {
  const grids = map.groups.map(({ topics }) => gridOf(topics.map((topic) => widths[topic] ?? 0)));
  const { routes, ...boxes } = boxesOf(map, grids);
  const middles = await arrange(boxes, signal);
  if (!middles) return undefined;
  const layers = layersOf(map, grids, routes, middles);
  const layerOf = (group: number) => map.groups[group]?.layer ?? 0;

  const cards: Rect[] = [];
  const frames = grids.map(({ width, height, cards: own }, group): Rect => {
    const [x, y] = [
      Math.round((middles[group] ?? 0) - width / 2),
      Math.round(layers[layerOf(group)]?.top ?? 0),
    ];
    own.forEach(
      (card, place) =>
        (cards[map.groups[group]?.topics[place] ?? 0] = { ...card, x: card.x + x, y: card.y + y }),
    );
    return { x, y, width, height };
  });
  const lineOf = ({ from, to }: MapLink, link: number) => {
    const [start, end, route = []] = [frames[from], frames[to], routes[link]];
    if (!start || !end) return '';
    if (route.length === 0) return lineBack(start, end);
    const steps = route.slice(1).map((box, step) => {
      const [fromX, toX] = [middles[route[step] ?? 0], middles[box]];
      const [fromY, toY] = [
        layers[layerOf(from) + step]?.bottom ?? 0,
        (layers[layerOf(from) + step + 1]?.top ?? 0) - 6,
      ];
      return `V${fromY}C${fromX} ${toY} ${toX} ${fromY} ${toX} ${toY}`;
    });
    return `M${middles[from]} ${start.y + start.height}${steps.join('')}v5m-3.5 -4l3.5 4l3.5 -4`;
  };
  const width = Math.max(0, ...boxes.widths.map((width, box) => (middles[box] ?? 0) + width / 2));
  return {
    bounds: { x: 0, y: 0, width, height: layers.at(-1)?.bottom ?? 0 },
    cards,
    frames,
    lines: map.links.map(lineOf),
  };
}
