// Rectangles on the map, and which one an arrow key leads to.

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The place of the nearest of `rects` that lies in `direction`, preferring what is straight ahead. */
export function nextTo(from: Rect, direction: Point, rects: Rect[]): number | undefined {
  const start = middleOf(from);
  let best: { place: number; cost: number } | undefined;
  for (const [place, rect] of rects.entries()) {
    const { x, y } = middleOf(rect);
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs(direction.x ? y - start.y : x - start.x);
    // Cards are wide and low, so a step down may stray further than a step sideways.
    const cost = ahead + aside * (direction.x ? 12 : 0.4);
    const isClear = ahead >= (direction.x ? from.width : from.height) / 2;
    if (isClear && cost < (best?.cost ?? Infinity)) best = { place, cost };
  }
  return best?.place;
}
