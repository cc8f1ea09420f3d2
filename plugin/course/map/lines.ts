// The SVG paths of the map's lines, each ending in an arrowhead.
import { middleOf, type Rect } from './geometry';

const CORNER = 9;
const BULGE = 44;

/** A move sideways, at the height `y`. */
export interface Turn {
  y: number;
  toX: number;
}

export function lineDown(from: Rect, turns: Turn[], to: Rect): string {
  let { x } = middleOf(from);
  let path = `M${x} ${from.y + from.height}`;
  for (const { y, toX } of turns) {
    const radius = Math.min(CORNER, Math.abs(toX - x) / 2);
    const bend = Math.sign(toX - x) * radius;
    path += `V${y - radius}q0 ${radius} ${bend} ${radius}H${toX - bend}q${bend} 0 ${bend} ${radius}`;
    x = toX;
  }
  return `${path}V${to.y - 1}m-3.5 -4l3.5 4l3.5 -4`;
}

/** A link that closes a cycle leads back up, round the right of both ends. */
export function lineBack(from: Rect, to: Rect): string {
  const [startX, endX] = [from.x + from.width, to.x + to.width];
  const [startY, endY] = [middleOf(from).y + 6, middleOf(to).y - 6];
  const bulge = Math.max(startX, endX) + BULGE;
  return `M${startX} ${startY}C${bulge} ${startY} ${bulge} ${endY} ${endX + 1} ${endY}m5 -4l-5 4l5 4`;
}
