// Above the map: what it shows, its legend, its colouring, its search, and any cycles.
import { SearchComponent, setIcon } from 'obsidian';
import type { CourseMap, Fading, MapMatches } from '../../../bridge/core';
import { addIconButton } from '../../ui/controls';
import { addLink, namesNote } from '../../ui/note-link';
import { REPEATS } from '../../ui/double-click';
import { formatNumber } from '../../ui/numbers';
import { addStateIcon, STATES } from '../states';

export interface ToolbarEvents {
  onChooseCourse: () => void;
  onType: () => void;
  onToggleFading: () => void;
  onGoTo: (path: string) => void;
  /** The keyboard leaves the search for the map. */
  onLeave: () => void;
}

const BANDS = { strong: '~90% or more', fading: '75 to 89%', weak: 'less', none: 'not started' };

export class MapToolbar {
  private readonly nameEl: HTMLElement;
  private readonly summaryEl: HTMLElement;
  private readonly legendEl: HTMLElement;
  private readonly search: SearchComponent;
  private readonly foundEl: HTMLElement;
  private readonly stepsEl: HTMLElement;
  private readonly fadingButton: HTMLElement;
  private readonly fadingEl: HTMLElement;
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
    const recallLegendEl = el.createDiv('palee-map-recall-legend');
    for (const [band, text] of Object.entries(BANDS))
      recallLegendEl.createSpan({ text, attr: { 'data-recall': band } });
    const recallButton = addIconButton(el, 'activity', 'Colour by estimated recall', () => {
      const isOn = !parent.hasClass('shows-recall');
      parent.toggleClass('shows-recall', isOn);
      recallButton.toggleClass('is-active', isOn);
      recallButton.setAttr('aria-pressed', isOn);
    });
    recallButton.setAttr('aria-pressed', false);
    this.fadingButton = addIconButton(
      el,
      'trending-down',
      'Show what is fading under what I am learning',
      () => {
        this.visited = -1;
        events.onToggleFading();
      },
    );
    const searchEl = el.createDiv('palee-map-search');
    this.foundEl = searchEl.createDiv({ cls: 'palee-map-found', attr: { role: 'status' } });
    this.search = new SearchComponent(searchEl).setPlaceholder('Find a topic').onChange(() => {
      this.visited = -1;
      events.onType();
    });
    this.search.inputEl.addEventListener('keydown', (event) => this.onKey(event));
    this.stepsEl = el.createDiv(`palee-map-steps ${REPEATS}`);
    addIconButton(this.stepsEl, 'chevron-up', 'Previous match', () => this.step(-1));
    addIconButton(this.stepsEl, 'chevron-down', 'Next match', () => this.step(1));
    this.stepsEl.hide();
    this.fadingEl = parent.createDiv({ cls: 'palee-map-fading', attr: { role: 'status' } });
    this.showFading(undefined);
    this.cyclesEl = parent.createDiv('palee-map-cycles');
  }

  get typed(): string {
    return this.search.getValue().trim();
  }

  clearSearch(): void {
    this.visited = -1;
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
      item.createEl('strong', { text: formatNumber(topics) });
      item.createSpan({ text: STATES[state].label.toLowerCase() });
    }
    this.cyclesEl.empty();
    for (const { message, path } of map?.cycles ?? []) {
      const cycleEl = namesNote(this.cyclesEl.createDiv(), path);
      setIcon(cycleEl.createSpan('palee-map-cycle-mark'), 'refresh-cw');
      addLink(cycleEl, message, () => path && this.events.onGoTo(path));
    }
  }

  showMatches(matches: MapMatches | undefined): void {
    this.matches = matches ?? { total: 0, paths: [] };
    this.stepsEl.toggle(this.matches.total > 0);
    const total = formatNumber(this.matches.total);
    this.foundEl.setText(
      !matches ? '' : this.visited < 0 ? `${total} found` : `${this.visited + 1} of ${total}`,
    );
  }

  showFading(fading: Fading | undefined): void {
    this.fadingEl.setText(fading?.summary ?? '');
    this.fadingButton.toggleClass('is-active', fading !== undefined);
    this.fadingButton.setAttr('aria-pressed', fading !== undefined);
  }

  /** Goes round the matches. */
  private step(by: 1 | -1): void {
    const { paths } = this.matches;
    if (paths.length === 0) return;
    this.visited = ((by < 0 ? Math.max(this.visited, 0) : this.visited) + by + paths.length) % paths.length;
    this.events.onGoTo(paths[this.visited] ?? '');
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') {
      this.step(event.shiftKey ? -1 : 1);
    } else if (event.key === 'Escape' || event.key === 'ArrowDown') {
      event.preventDefault();
      this.clearSearch();
      this.events.onType();
      this.events.onLeave();
    }
  }
}
