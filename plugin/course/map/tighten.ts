// Dagre's order has few crossings, but its spacing is wide. This keeps the order and draws the boxes together.
import type { Boxes } from './arranger';

const SWEEPS = 40;

/** The places nearest to `wanted` at which boxes of these widths, in this order, fit side by side in `room`. */
function packed(wanted: number[], widths: number[], room: number): number[] {
  let used = 0;
  const tight = widths.map((width) => (used += width) - width / 2);
  // Boxes that would overlap move as one block, to the mean of their wishes.
  const blocks: { shift: number; size: number }[] = [];
  wanted.forEach((x, place) => {
    let block = { shift: x - (tight[place] ?? 0), size: 1 };
    for (let last = blocks.at(-1); last && last.shift > block.shift; last = blocks.at(-1)) {
      const size = last.size + block.size;
      block = { shift: (last.shift * last.size + block.shift * block.size) / size, size };
      blocks.pop();
    }
    blocks.push(block);
  });
  const shifts = blocks.flatMap(({ shift, size }) =>
    Array<number>(size).fill(Math.min(Math.max(shift, 0), room - used)),
  );
  return tight.map((x, place) => x + (shifts[place] ?? 0));
}

/** The rows of each part of the map that no line joins to another. */
function islandsOf(rows: number[][], neighbours: number[][]): number[][][] {
  const islandOf = new Map<number, number[][]>();
  rows.forEach((row, layer) => {
    for (const box of row) {
      const island = islandOf.get(box) ?? rows.map(() => []);
      const reached = new Set(islandOf.has(box) ? [] : [box]);
      for (const member of reached) {
        islandOf.set(member, island);
        for (const other of neighbours[member] ?? []) reached.add(other);
      }
      island[layer]?.push(box);
    }
  });
  return [...new Set(islandOf.values())];
}

/** For each box that only continues the one above it, in a chain or in a trunk (the heavy edges), that one. */
function continuations({ widths, edges }: Boxes): Map<number, number> {
  const [leaving, arriving] = [widths.map(() => 0), widths.map(() => 0)];
  for (const [from, to] of edges) {
    leaving[from] = (leaving[from] ?? 0) + 1;
    arriving[to] = (arriving[to] ?? 0) + 1;
  }
  const straight = edges.filter(
    ([from, to, weight]) => weight > 1 || (leaving[from] === 1 && arriving[to] === 1),
  );
  return new Map(straight.map(([from, to]) => [to, from]));
}

/** `rows` lists the boxes of each layer from left to right. Gives the middle of each box. */
export function tighten(boxes: Boxes, rows: number[][]): number[] {
  const { widths, edges } = boxes;
  const widthsOf = (row: number[]) => row.map((box) => widths[box] ?? 0);
  const middles = widths.map(() => 0);
  const neighbours = widths.map((): number[] => []);
  for (const [from, to, weight] of edges) {
    neighbours[from]?.push(...Array<number>(weight).fill(to));
    neighbours[to]?.push(...Array<number>(weight).fill(from));
  }
  const wish = (box: number) => {
    const others = neighbours[box]?.length ? neighbours[box] : [box];
    return others.reduce((sum, other) => sum + (middles[other] ?? 0), 0) / others.length;
  };
  const above = continuations(boxes);
  const straighten = (row: number[]) =>
    row.forEach((box, place) => {
      const beside = (side: number) => {
        const other = row[place + side];
        if (other === undefined) return side * Infinity;
        return (middles[other] ?? 0) - (side * ((widths[other] ?? 0) + (widths[box] ?? 0))) / 2;
      };
      const straight = middles[above.get(box) ?? box] ?? 0;
      middles[box] = Math.min(Math.max(straight, beside(-1)), beside(1));
    });
  // Each island has a room of its own, or it would push bends into the lines of the next.
  let shore = 0;
  for (const island of islandsOf(rows, neighbours)) {
    const room = Math.max(...island.map((row) => widthsOf(row).reduce((sum, width) => sum + width, 0)));
    const members = island.flat();
    for (const box of members) middles[box] = room / 2;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const row of sweep % 2 === 0 ? island : [...island].reverse()) {
        packed(row.map(wish), widthsOf(row), room).forEach((x, place) => (middles[row[place] ?? 0] = x));
      }
    }
    island.forEach(straighten);
    const sides = (side: number) =>
      members.map((box) => (middles[box] ?? 0) + (side * (widths[box] ?? 0)) / 2);
    const shift = shore - Math.min(...sides(-1));
    shore = shift + Math.max(...sides(1));
    for (const box of members) middles[box] = (middles[box] ?? 0) + shift;
  }
  return middles.map(Math.round);
}
