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

/** `rows` lists the boxes of each layer from left to right. Gives the middle of each box. */
export function tighten({ widths, edges }: Boxes, rows: number[][]): number[] {
  const widthsOf = (row: number[]) => row.map((box) => widths[box] ?? 0);
  const room = Math.max(...rows.map((row) => widthsOf(row).reduce((sum, width) => sum + width, 0)));
  const middles = widths.map(() => room / 2);
  const neighbours = widths.map((): number[] => []);
  for (const [from, to, weight] of edges) {
    neighbours[from]?.push(...Array<number>(weight).fill(to));
    neighbours[to]?.push(...Array<number>(weight).fill(from));
  }
  const wish = (box: number) => {
    const others = neighbours[box]?.length ? neighbours[box] : [box];
    return others.reduce((sum, other) => sum + (middles[other] ?? 0), 0) / others.length;
  };
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of sweep % 2 === 0 ? rows : [...rows].reverse()) {
      packed(row.map(wish), widthsOf(row), room).forEach((x, place) => (middles[row[place] ?? 0] = x));
    }
  }
  // A trunk, whose edges are the heavy ones, runs straight on wherever its neighbours leave room.
  const above = new Map(edges.filter(([, , weight]) => weight > 1).map(([from, to]) => [to, from]));
  for (const row of rows) {
    row.forEach((box, place) => {
      const beside = (side: number) => {
        const other = row[place + side];
        if (other === undefined) return side * Infinity;
        return (middles[other] ?? 0) - (side * ((widths[other] ?? 0) + (widths[box] ?? 0))) / 2;
      };
      const straight = middles[above.get(box) ?? box] ?? 0;
      middles[box] = Math.min(Math.max(straight, beside(-1)), beside(1));
    });
  }
  return middles.map(Math.round);
}
