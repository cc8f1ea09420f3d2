// Pans and zooms the map, by wheel, mouse, touch or call.
import { Platform } from 'obsidian';
import { middleOf, type Point, type Rect } from './geometry';

const [MIN_SCALE, MAX_SCALE] = [0.1, 2];
/** Below this, titles are hard to read, or cards to tap. */
const READABLE_SCALE = Platform.isMobile ? 1 : 0.68;
const DEFAULT_SCALE = Platform.isMobile ? 1 : 0.9;
const MARGIN = 20;
/** A pointer that moves less is a click. */
const DRAG_THRESHOLD = 5;

/** The least move that brings the span from `start` to `end` into a room of this size. */
function moveInto(room: number, start: number, end: number): number {
  return start < MARGIN ? MARGIN - start : Math.min(0, room - MARGIN - end);
}

export class Camera {
  /** Whether the learner has moved it since it was last placed. */
  hasMoved = false;
  private offset: Point = { x: 0, y: 0 };
  private scale = 1;
  private readonly pointers = new Map<number, Point>();
  private isDragging = false;

  constructor(
    private readonly viewportEl: HTMLElement,
    private readonly worldEl: HTMLElement,
  ) {
    viewportEl.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    viewportEl.addEventListener('pointerdown', (event) => this.onPress(event));
    viewportEl.addEventListener('pointermove', (event) => this.onMove(event));
    for (const end of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
      viewportEl.addEventListener(end, ({ pointerId }) => this.pointers.delete(pointerId));
    }
    // The click that ends a drag selects nothing. One by keyboard has no `detail`.
    viewportEl.addEventListener(
      'click',
      (event) => this.isDragging && event.detail > 0 && event.stopImmediatePropagation(),
      true,
    );
    // On a phone, Obsidian would open its sidebar on a swipe.
    viewportEl.addEventListener('touchstart', (event) => event.stopPropagation(), { passive: true });
  }

  /** Shows all of `bounds` if titles stay readable at that scale, and otherwise the part around `start`. */
  place(bounds: Rect, start: Rect): void {
    const { x: width, y: height } = this.size;
    const [scale, middle] = [DEFAULT_SCALE, middleOf(start)];
    const within = (wanted: number, length: number, room: number) => {
      const half = (room / 2 - MARGIN) / scale;
      return length <= 2 * half ? length / 2 : Math.min(Math.max(wanted, half), length - half);
    };
    if (this.scaleToFit(bounds) >= READABLE_SCALE) this.fit(bounds);
    else
      this.lookAt(
        {
          x: bounds.x + within(middle.x - bounds.x, bounds.width, width),
          y: within(middle.y, bounds.height, height),
        },
        scale,
      );
    this.hasMoved = false;
  }

  fit(bounds: Rect): void {
    this.lookAt(middleOf(bounds), this.scaleToFit(bounds));
  }

  centre(rect: Rect): void {
    this.lookAt(middleOf(rect), Math.max(this.scale, READABLE_SCALE));
  }

  /** Pans just far enough to bring the rectangle into sight. */
  reveal({ x, y, width, height }: Rect): void {
    const [left, top] = [this.offset.x + x * this.scale, this.offset.y + y * this.scale];
    const { size } = this;
    this.pan(
      moveInto(size.x, left, left + width * this.scale),
      moveInto(size.y, top, top + height * this.scale),
    );
  }

  /** Pans so that a card which a new layout has moved stays at the same point of the screen. */
  follow(from: Point, to: Point): void {
    const { hasMoved } = this;
    this.pan((from.x - to.x) * this.scale, (from.y - to.y) * this.scale);
    this.hasMoved = hasMoved;
  }

  pan(x: number, y: number): void {
    this.offset = { x: this.offset.x + x, y: this.offset.y + y };
    this.hasMoved = true;
    // Not a custom property, which every card would inherit anew on each move.
    this.worldEl.setCssStyles({
      transform: `translate(${this.offset.x}px, ${this.offset.y}px) scale(${this.scale})`,
    });
  }

  zoom(factor: number, around: Point = { x: this.size.x / 2, y: this.size.y / 2 }): void {
    const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, this.scale * factor));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.offset.x - around.x) * growth, (this.offset.y - around.y) * growth);
  }

  private get size(): Point {
    return { x: this.viewportEl.clientWidth, y: this.viewportEl.clientHeight };
  }

  private scaleToFit({ width, height }: Rect): number {
    const { size } = this;
    return Math.max(MIN_SCALE, Math.min(1, (size.x - 2 * MARGIN) / width, (size.y - 2 * MARGIN) / height));
  }

  private lookAt({ x, y }: Point, scale: number): void {
    const { size } = this;
    [this.scale, this.offset] = [scale, { x: 0, y: 0 }];
    this.pan(Math.round(size.x / 2 - x * scale), Math.round(size.y / 2 - y * scale));
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.viewportEl.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** As in Obsidian's canvas. A pinch on a trackpad arrives as a wheel with Ctrl held. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    if (event.ctrlKey || event.metaKey)
      this.zoom(Math.exp(-Math.max(-25, Math.min(25, deltaY)) / 100), this.pointOf(event));
    else if (event.shiftKey && deltaX === 0) this.pan(-deltaY, 0);
    else this.pan(-deltaX, -deltaY);
  }

  private onPress(event: PointerEvent): void {
    if (event.button > 1) return;
    if (this.pointers.size === 0) this.isDragging = false;
    this.pointers.set(event.pointerId, this.pointOf(event));
  }

  private onMove(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const now = this.pointOf(event);
    const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!this.isDragging && distance(before, now) < DRAG_THRESHOLD) return;
    this.isDragging = true;
    this.viewportEl.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, now);
    const other = [...this.pointers.values()].find((point) => point !== now);
    const share = other ? 0.5 : 1;
    this.pan((now.x - before.x) * share, (now.y - before.y) * share);
    if (other) {
      const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      this.zoom(distance(now, other) / Math.max(1, distance(before, other)), middle);
    }
  }
}
