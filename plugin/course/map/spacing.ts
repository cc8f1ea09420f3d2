// Dagre's order has few crossings, but its spacing is wide. This keeps the order and draws the boxes together.
import type { Boxes } from './dagre-worker';

const SWEEPS = 40;

/** The places nearest to `wanted` at which boxes of these widths, in this order, fit side by side in `room`. */
function packed(wanted: number[], widths: number[], room: number): number[] {
  let used = 0;
  const tight = widths.map((width) => (used += width) - width / 2);
  // Boxes that would overlap move as one block, to the mean of their wanted places.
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
function componentsOf(rows: number[][], neighbours: number[][]): number[][][] {
  const componentOf = new Map<number, number[][]>();
  rows.forEach((row, layer) => {
    for (const box of row) {
      const component = componentOf.get(box) ?? rows.map(() => []);
      const reached = new Set(componentOf.has(box) ? [] : [box]);
      for (const member of reached) {
        componentOf.set(member, component);
        for (const other of neighbours[member] ?? []) reached.add(other);
      }
      component[layer]?.push(box);
    }
  });
  return [...new Set(componentOf.values())];
}

/** Maps a box to the one above it, where the two belong in a straight line: in a chain, or on a heavy edge. */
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
export function spaceClosely(boxes: Boxes, rows: number[][]): number[] {
  const { widths, edges } = boxes;
  const widthsOf = (row: number[]) => row.map((box) => widths[box] ?? 0);
  const middles = widths.map(() => 0);
  const neighbours = widths.map((): number[] => []);
  for (const [from, to, weight] of edges) {
    neighbours[from]?.push(...Array<number>(weight).fill(to));
    neighbours[to]?.push(...Array<number>(weight).fill(from));
  }
  const meanOfNeighbours = (box: number) => {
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
  // Each component gets a strip of its own, or its boxes would bend the lines of the next.
  let leftEdge = 0;
  for (const component of componentsOf(rows, neighbours)) {
    const room = Math.max(...component.map((row) => widthsOf(row).reduce((sum, width) => sum + width, 0)));
    const members = component.flat();
    for (const box of members) middles[box] = room / 2;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const row of sweep % 2 === 0 ? component : [...component].reverse()) {
        packed(row.map(meanOfNeighbours), widthsOf(row), room).forEach(
          (x, place) => (middles[row[place] ?? 0] = x),
        );
      }
    }
    component.forEach(straighten);
    const sides = (side: number) =>
      members.map((box) => (middles[box] ?? 0) + (side * (widths[box] ?? 0)) / 2);
    const shift = leftEdge - Math.min(...sides(-1));
    leftEdge = shift + Math.max(...sides(1));
    for (const box of members) middles[box] = (middles[box] ?? 0) + shift;
  }
  return middles.map(Math.round);
}
