// The map beside the questions, which fills in as they are answered.
import { setIcon } from 'obsidian';
import type { PlacementRequest } from '../../bridge/core';
import type { Context } from '../context';
import { MapCanvas } from '../course';
import { editNote } from '../ui/note-link';
import { LOOKS } from './looks';

export class PlacementMap {
  private readonly el: HTMLElement;
  private readonly canvas: MapCanvas;
  private loading = new AbortController();
  /** A course that is too large to draw stays around this topic until a question leads off the map. */
  private near?: string;
  private asked?: string;

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
  ) {
    this.el = parent.createDiv('palee-map palee-placement-map');
    const ignore = () => undefined;
    this.canvas = new MapCanvas(this.el, {
      onOpen: (path) => void editNote(context.app, path),
      onSelect: ignore,
      onMenu: ignore,
      onSearch: ignore,
    });
    const legendEl = this.el.createDiv('palee-map-legend');
    for (const { kind, label, icon } of Object.values(LOOKS)) {
      const itemEl = legendEl.createDiv({ cls: 'palee-map-legend-item', attr: { 'data-look': kind } });
      setIcon(itemEl.createSpan('palee-state-icon'), icon);
      itemEl.createSpan({ text: label });
    }
  }

  async show(request: PlacementRequest, asked: string | undefined): Promise<void> {
    this.stop();
    const { signal } = (this.loading = new AbortController());
    if (asked && !this.canvas.paths.includes(asked)) this.near = asked;
    this.el.setAttr('aria-busy', true);
    // The questions meet the same failure, and show it.
    const drawn = await this.context.core
      .run(async (palee) => (signal.aborted ? undefined : palee.placementMap(request, this.near)))
      .catch(() => undefined);
    if (!drawn || signal.aborted) return;
    const { map, placings } = drawn;
    const looks = placings.map((placing) => (placing ? LOOKS[placing] : undefined));
    const start = asked
      ? Math.max(
          0,
          map.topics.findIndex(({ path }) => path === asked),
        )
      : map.start;
    // The camera moves with the question, and stays where it is while the result is ticked.
    const isNext = asked !== this.asked || this.canvas.paths.length === 0;
    await this.canvas.show({ ...map, looks, start }, isNext ? undefined : map.topics[start]?.path, signal);
    if (signal.aborted) return;
    this.canvas.mark(asked);
    if (isNext && !asked) this.canvas.fit();
    this.asked = asked;
    this.el.setAttr('aria-busy', false);
  }

  onResize(): void {
    this.canvas.onResize(this.asked);
  }

  stop(): void {
    this.loading.abort();
  }
}
