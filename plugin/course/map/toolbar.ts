// Above the map: what it shows, its legend, its search, and any cycles.
import { SearchComponent, setIcon } from 'obsidian';
import type { CourseMap, MapMatches } from '../../../bridge/core';
import { addLink } from '../../ui/note-link';
import { grouped } from '../../ui/numbers';
import { addStateIcon, STATES } from '../states';

export interface ToolbarEvents {
  onChooseCourse: () => void;
  onType: () => void;
  onGoTo: (path: string) => void;
  /** The keyboard leaves the search for the map. */
  onLeave: () => void;
}

export class MapToolbar {
  private readonly nameEl: HTMLElement;
  private readonly summaryEl: HTMLElement;
  private readonly legendEl: HTMLElement;
  private readonly search: SearchComponent;
  private readonly foundEl: HTMLElement;
  private readonly cyclesEl: HTMLElement;
  private matches: MapMatches = { total: 0, paths: [] };
  private visited = -1;

  constructor(
    parent: HTMLElement,
    private readonly events: ToolbarEvents,
  ) {
    const el = parent.createDiv('palee-map-toolbar');
    const chooser = el.createEl('button', { cls: 'palee-map-course', attr: { 'aria-haspopup': 'listbox' } });
    this.nameEl = chooser.createSpan('palee-map-title');
    setIcon(chooser.createSpan('palee-map-chevron'), 'chevron-down');
    chooser.addEventListener('click', events.onChooseCourse);
    this.summaryEl = el.createDiv('palee-map-summary');
    this.legendEl = el.createDiv('palee-map-legend');
    const searchEl = el.createDiv('palee-map-search');
    this.foundEl = searchEl.createDiv({ cls: 'palee-map-found', attr: { role: 'status' } });
    this.search = new SearchComponent(searchEl).setPlaceholder('Find a topic').onChange(() => {
      this.visited = -1;
      events.onType();
    });
    this.search.inputEl.addEventListener('keydown', (event) => this.onKey(event));
    this.cyclesEl = parent.createDiv('palee-map-cycles');
  }

  get typed(): string {
    return this.search.getValue().trim();
  }

  clearSearch(): void {
    this.search.setValue('');
  }

  focusSearch(): void {
    this.search.inputEl.select();
  }

  show(name: string, map: CourseMap | undefined): void {
    this.nameEl.setText(name);
    this.summaryEl.setText(map?.total ? map.summary : '');
    this.summaryEl.toggleClass('is-partial', map !== undefined && map.total > map.topics.length);
    this.legendEl.empty();
    for (const { state, topics } of map?.counts ?? []) {
      const item = this.legendEl.createDiv('palee-map-legend-item');
      addStateIcon(item, state);
      item.createEl('strong', { text: grouped(topics) });
      item.createSpan({ text: STATES[state].label.toLowerCase() });
    }
    this.cyclesEl.empty();
    for (const { message, path } of map?.cycles ?? []) {
      const cycleEl = this.cyclesEl.createDiv();
      setIcon(cycleEl.createSpan('palee-map-cycle-mark'), 'refresh-cw');
      addLink(cycleEl, message, () => path && this.events.onGoTo(path));
    }
  }

  showMatches(matches: MapMatches | undefined): void {
    this.matches = matches ?? { total: 0, paths: [] };
    const total = grouped(this.matches.total);
    this.foundEl.setText(
      !matches ? '' : this.visited < 0 ? `${total} found` : `${this.visited + 1} of ${total}`,
    );
  }

  private onKey(event: KeyboardEvent): void {
    const { paths } = this.matches;
    if (event.isComposing) return;
    if (event.key === 'Enter' && paths.length > 0) {
      this.visited =
        (event.shiftKey ? Math.max(this.visited, 0) + paths.length - 1 : this.visited + 1) % paths.length;
      this.events.onGoTo(paths[this.visited] ?? '');
    } else if (event.key === 'Escape' || event.key === 'ArrowDown') {
      event.preventDefault();
      this.clearSearch();
      this.events.onType();
      this.events.onLeave();
    }
  }
}
