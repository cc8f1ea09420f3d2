// Turns the core's groups, layers and links into rectangles and lines.
import { Platform } from 'obsidian';
import type { CourseMap, MapLink } from '../../../bridge/core';
import { layOutWithDagre, type Boxes } from './dagre-worker';
import type { Rect } from './geometry';
import { lineBack, lineDown } from './lines';
import { spaceClosely } from './spacing';

export interface Layout {
  bounds: Rect;
  /** One for each topic. */
  cards: Rect[];
  /** One for each group. */
  frames: Rect[];
  /** An SVG path for each link. */
  lines: string[];
}

/** A finger needs more than a pointer does. */
const CARD_HEIGHT = Platform.isMobile ? 44 : 28;
const CARD_GAP = 4;
const FRAME_PADDING = 5;
const BOX_GAP = 16;
const UNLINKED_GAP = 48;
const LANE_WIDTH = 12;
const LAYER_GAP = 28;
const TRACK_GAP = 7;
const MAX_TRACKS = 12;
/** The weight of an edge that several lines share. Other edges weigh 1, and heavier ones are kept straighter. */
const TRUNK_PULL = 4;

interface Grid {
  width: number;
  height: number;
  /** From the grid's corner. */
  cards: Rect[];
}

/** A group's cards in columns, each as wide as its longest title. */
function gridOf(widths: number[]): Grid {
  const padding = widths.length > 1 ? FRAME_PADDING : 0;
  const rows = Math.ceil(
    widths.length / (widths.length === 3 ? 3 : Math.max(2, Math.round(Math.sqrt(widths.length * 0.75)))),
  );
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
 * The boxes to lay out: the groups, and a narrow lane wherever a line passes through a layer. All lines from
 * one group share their lanes, so they run as one trunk. Each link's route lists the boxes that it visits.
 */
function boxesOf({ groups, links }: CourseMap, grids: Grid[]) {
  const boxes: Boxes = { widths: grids.map(({ width }) => width + BOX_GAP), edges: [] };
  const layers = groups.map(({ layer }) => layer);
  const trunks = groups.map((_, group) => [group]);
  const routes = links.map(({ from, to }) => {
    const [top = 0, bottom = 0, trunk = []] = [layers[from], layers[to], trunks[from]];
    if (bottom <= top) return [];
    while (top + trunk.length < bottom) {
      boxes.edges.push([trunk.at(-1) ?? from, layers.length, TRUNK_PULL]);
      boxes.widths.push(LANE_WIDTH);
      trunk.push(layers.push(top + trunk.length) - 1);
    }
    const route = trunk.slice(0, bottom - top);
    boxes.edges.push([route.at(-1) ?? from, to, 1]);
    return [...route, to];
  });
  return { boxes, layers, routes };
}

/** Each box's top, and the height at which its lines turn. Each has its own, so that lines can be told apart. */
function levelsOf(rows: number[][], grids: Grid[], { edges }: Boxes) {
  const sources = new Set(edges.map(([from]) => from));
  const [tops, tracks]: [number[], number[]] = [[], []];
  let y = 0;
  for (const row of rows) {
    for (const box of row) tops[box] = y;
    y += Math.max(0, ...row.map((box) => grids[box]?.height ?? 0));
    const leaving = row.filter((box) => sources.has(box));
    const gap = TRACK_GAP * Math.min(1, MAX_TRACKS / leaving.length);
    leaving.forEach((box, track) => (tracks[box] = y + LAYER_GAP / 2 - 2 + track * gap));
    y += Math.round(LAYER_GAP + (leaving.length - 1) * gap);
  }
  return { tops, tracks };
}

/** `widths` has each topic's card. Undefined once `signal` has stopped the work. */
export async function layOut(
  map: CourseMap,
  widths: number[],
  signal: AbortSignal,
): Promise<Layout | undefined> {
  const grids = map.groups.map(({ topics }) => gridOf(topics.map((topic) => widths[topic] ?? 0)));
  const { boxes, layers, routes } = boxesOf(map, grids);
  const dagreMiddles = await layOutWithDagre(boxes, signal);
  if (!dagreMiddles) return undefined;
  const linked = new Set(routes.flat());
  const rows = Array.from({ length: Math.max(...layers) + 1 }, (): number[] => []);
  for (const box of [...linked].sort((a, b) => (dagreMiddles[a] ?? 0) - (dagreMiddles[b] ?? 0)))
    rows[layers[box] ?? 0]?.push(box);
  const middles = spaceClosely(boxes, rows);
  await sleep(0);
  const { tops, tracks } = levelsOf(rows, grids, boxes);

  const edgeOf = (box: number, side: number) => (middles[box] ?? 0) + (side * (boxes.widths[box] ?? 0)) / 2;
  const span = (some: number[]) => ({
    left: Math.min(...some.map((box) => edgeOf(box, -1))),
    right: Math.max(...some.map((box) => edgeOf(box, 1))),
  });
  // Topics without lines stand apart in the roomier top corner, where they make no layer taller.
  const frames = grids.map(({ width, height }, group): Rect => {
    if (!linked.has(group)) {
      const [all, near] = [
        span([...linked]),
        span([...linked].filter((box) => (tops[box] ?? 0) < height + LAYER_GAP)),
      ];
      const [onLeft, onRight] = [near.left - width / 2 - UNLINKED_GAP, near.right + width / 2 + UNLINKED_GAP];
      middles[group] =
        linked.size === 0 ? 0 : near.left - all.left > all.right - near.right ? onLeft : onRight;
      linked.add(group);
    }
    return { x: (middles[group] ?? 0) - width / 2, y: tops[group] ?? 0, width, height };
  });
  const cards: Rect[] = [];
  frames.forEach(({ x, y }, group) => {
    const { topics = [] } = map.groups[group] ?? {};
    grids[group]?.cards.forEach(
      (card, place) => (cards[topics[place] ?? 0] = { ...card, x: card.x + x, y: card.y + y }),
    );
  });
  const lineOf = ({ from, to }: MapLink, link: number) => {
    const [start, end, route = []] = [frames[from], frames[to], routes[link]];
    if (!start || !end) return '';
    const turns = route
      .slice(1)
      .map((box, step) => ({ y: tracks[route[step] ?? 0] ?? 0, toX: middles[box] ?? 0 }));
    return turns.length > 0 ? lineDown(start, turns, end) : lineBack(start, end);
  };
  const { left, right } = span([...linked]);
  const height = Math.max(...frames.map((frame) => frame.y + frame.height));
  return {
    bounds: { x: left, y: 0, width: right - left, height },
    cards,
    frames,
    lines: map.links.map(lineOf),
  };
}
