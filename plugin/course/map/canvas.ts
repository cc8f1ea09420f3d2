// The surface of the map: it lays a map out, and turns clicks and keys into a selection.
import { setIcon } from 'obsidian';
import type { MapFocus } from '../../../bridge/core';
import { REPEATS } from '../../ui/double-click';
import { Camera } from './camera';
import { cardWidths, Drawing, type DrawnMap } from './drawing';
import { nextTo, type Point } from './geometry';
import { layOut } from './layout';

export interface CanvasEvents {
  onSelect: (path: string | undefined) => void;
  onOpen: (path: string, event: MouseEvent | KeyboardEvent) => void;
  onMenu: (path: string, event: MouseEvent) => void;
  onSearch: () => void;
}

const ZOOM_STEP = 1.25;
const PAN_STEP = 80;
const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function pathAt({ targetNode }: UIEvent): string | undefined {
  const el = targetNode?.instanceOf(Element) ? targetNode : undefined;
  return el?.closest<HTMLElement>('.palee-map-card')?.dataset.path;
}

export class MapCanvas {
  readonly el: HTMLElement;
  private readonly viewportEl: HTMLElement;
  private readonly worldEl: HTMLElement;
  private readonly camera: Camera;
  private drawing?: Drawing;
  /** The topics, groups and links of the drawing as JSON. While they stay the same, it is not laid out again. */
  private shape = '';
  private start?: string;
  private width = 0;

  constructor(
    parent: HTMLElement,
    private readonly events: CanvasEvents,
  ) {
    this.el = parent.createDiv('palee-map-canvas');
    this.viewportEl = this.el.createDiv({
      cls: 'palee-map-viewport',
      attr: { role: 'application', tabindex: -1 },
    });
    this.worldEl = this.viewportEl.createDiv('palee-map-world');
    this.camera = new Camera(this.viewportEl, this.worldEl);
    const controls = this.el.createDiv(`palee-map-controls ${REPEATS}`);
    const addControl = (icon: string, label: string, act: () => void) => {
      const button = controls.createEl('button', { cls: 'clickable-icon', attr: { 'aria-label': label } });
      setIcon(button, icon);
      button.addEventListener('click', act);
    };
    addControl('plus', 'Zoom in', () => this.camera.zoom(ZOOM_STEP));
    addControl('minus', 'Zoom out', () => this.camera.zoom(1 / ZOOM_STEP));
    addControl('maximize', 'Zoom to fit', () => this.fit());

    const onCard = (act: (path: string, event: MouseEvent) => void) => (event: MouseEvent) => {
      const path = pathAt(event);
      if (path) act(path, event);
    };
    this.viewportEl.addEventListener('click', (event) => events.onSelect(pathAt(event)));
    this.viewportEl.addEventListener('dblclick', onCard(events.onOpen));
    this.viewportEl.addEventListener('contextmenu', onCard(events.onMenu));
    this.viewportEl.addEventListener('keydown', (event) => this.onKey(event));
    this.viewportEl.addEventListener('keyup', (event) => event.key === 'Tab' && this.reveal(pathAt(event)));
  }

  /** With `keep`, the camera stays on that topic if it was already in the drawing. */
  async show(map: DrawnMap, keep: string | undefined, signal: AbortSignal): Promise<void> {
    const shape = JSON.stringify([
      map.topics.map(({ path, title }) => [path, title]),
      map.groups,
      map.links,
      map.tangled,
    ]);
    this.start = map.topics[map.start]?.path;
    if (shape === this.shape) {
      this.drawing?.update(map);
      return keep ? undefined : this.place();
    }
    // Lets the page paint between the core's work and the layout.
    await sleep(0);
    const layout = map.topics.length > 0 ? await layOut(map, cardWidths(map, this.el), signal) : undefined;
    if (signal.aborted) return;
    const [before, focused] = [
      this.drawing?.rectOf(keep),
      this.worldEl.querySelector<HTMLElement>(':focus')?.dataset.path,
    ];
    const drawing = (this.drawing = layout && new Drawing(map, layout));
    this.shape = '';
    this.worldEl.setChildrenInPlace(drawing ? [drawing.el] : []);
    const after = drawing?.rectOf(keep);
    if (before && after && this.camera.hasMoved) this.camera.follow(before, after);
    else this.place();
    await drawing?.addCards(signal);
    if (!signal.aborted) this.shape = shape;
    if (focused) drawing?.focus(focused);
  }

  get paths(): string[] {
    return this.drawing?.paths ?? [];
  }

  highlight(focus: MapFocus | undefined, matches: Set<string> | undefined): void {
    this.drawing?.highlight(focus, matches);
  }

  mark(path: string | undefined): void {
    this.drawing?.mark(path);
  }

  reveal(path: string | undefined): void {
    const rect = this.drawing?.rectOf(path);
    if (rect) this.camera.reveal(rect);
  }

  centre(path: string): void {
    const rect = this.drawing?.rectOf(path);
    if (rect) this.camera.centre(rect);
  }

  focus(path = this.start): void {
    if (path) this.drawing?.focus(path);
    this.reveal(path);
  }

  /** A view in a hidden tab or a closed sidebar has no size until later. Turning a phone keeps `selected` in sight. */
  onResize(selected: string | undefined): void {
    if (!this.camera.hasMoved) this.place();
    const { clientWidth } = this.viewportEl;
    if (clientWidth > 0 && clientWidth !== this.width) this.reveal(selected);
    this.width = clientWidth || this.width;
  }

  private place(): void {
    const start = this.drawing?.rectOf(this.start);
    if (this.drawing && start) this.camera.place(this.drawing.layout.bounds, start);
  }

  fit(): void {
    if (this.drawing) this.camera.fit(this.drawing.layout.bounds);
  }

  private step(from: string | undefined, direction: Point): void {
    const rect = this.drawing?.rectOf(from);
    const path = rect
      ? this.paths[nextTo(rect, direction, this.drawing?.layout.cards ?? []) ?? -1]
      : this.start;
    if (!path) return;
    this.events.onSelect(path);
    this.focus(path);
  }

  private onKey(event: KeyboardEvent): void {
    const [path, arrow] = [pathAt(event), ARROWS[event.key]];
    const actions: Record<string, () => void> = {
      Escape: () => this.events.onSelect(undefined),
      '+': () => this.camera.zoom(ZOOM_STEP),
      '=': () => this.camera.zoom(ZOOM_STEP),
      '-': () => this.camera.zoom(1 / ZOOM_STEP),
      '0': () => this.fit(),
      '/': this.events.onSearch,
    };
    const action = actions[event.key];
    if (event.key === 'Enter' && path) this.events.onOpen(path, event);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (arrow && event.shiftKey) this.camera.pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
    else if (arrow) this.step(path, arrow);
    else if (action) action();
    else return;
    event.preventDefault();
  }
}
