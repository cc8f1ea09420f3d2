// The rows of a layer in their groups, one of them selected. The focus stays in the search field.
import type { UserEvent } from 'obsidian';
import type { Found, Layer } from '../../bridge/core';
import { grouped } from '../ui/numbers';
import { drawFound } from './found-row';

/** Few enough that the best matches below them are in sight. */
const CANDIDATES_AT_FIRST = 4;

export interface ResultActions {
  confirm: (folder: Found) => void;
  drill: (folder: string) => void;
  open: (note: string, event: UserEvent) => void;
}

interface Row {
  el: HTMLElement;
  path?: string;
  choose: (event: UserEvent) => void;
  drill?: () => void;
}

export class Results {
  readonly el: HTMLElement;
  private rows: Row[] = [];
  private selected?: Row;
  private layer?: Layer;
  private showsAll = false;

  constructor(
    parent: HTMLElement,
    private readonly inputEl: HTMLElement,
    private readonly actions: ResultActions,
  ) {
    this.el = parent.createDiv({
      cls: 'palee-results',
      attr: { id: 'palee-results', role: 'listbox', tabindex: -1 },
    });
    this.el.addEventListener('mousedown', (event) => event.preventDefault());
    inputEl.setAttrs({ role: 'combobox', 'aria-controls': this.el.id, 'aria-autocomplete': 'list' });
  }

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  /** The selection stays where it is if only the vault has changed. */
  show(layer: Layer): void {
    const isSameSearch = layer.query === this.layer?.query && layer.folder === this.layer.folder;
    const kept = isSameSearch ? this.selected?.path : undefined;
    this.showsAll = !layer.query || (isSameSearch && this.showsAll);
    this.draw(layer);
    if (!isSameSearch) this.el.scrollTop = 0;
    // A first candidate that only leads to the match is not what Enter should confirm.
    const wanted = kept ?? (layer.candidates[0]?.below ? layer.best[0]?.path : undefined);
    this.select(this.rows.find(({ path }) => wanted && path === wanted) ?? this.rows[0], true);
  }

  move(by: 1 | -1): void {
    const at = this.selected ? this.rows.indexOf(this.selected) : 0;
    this.select(this.rows[(at + by + this.rows.length) % this.rows.length], true);
  }

  choose(event: UserEvent): void {
    this.selected?.choose(event);
  }

  drill(): void {
    this.selected?.drill?.();
  }

  private draw(layer: Layer): void {
    const { query, candidates, more_candidates: more } = (this.layer = layer);
    this.el.empty();
    this.rows = [];
    const shown = this.showsAll ? candidates : candidates.slice(0, CANDIDATES_AT_FIRST);
    const groupEl = this.addGroup(query ? 'In this layer' : 'Folders', shown, layer);
    if (shown.length < candidates.length) this.addShowAll(groupEl, candidates.length - shown.length, layer);
    else if (more > 0)
      groupEl?.createDiv({
        cls: 'palee-results-more',
        text: `${grouped(more)} more. Type to narrow them down.`,
      });
    const isListed = ({ path }: Found) => shown.some((each) => each.path === path);
    this.addGroup(
      'Best at any depth',
      layer.best.filter((found) => !isListed(found)),
      layer,
    );
    this.addGroup('Notes', layer.notes, layer);
    this.inputEl.setAttr('aria-expanded', !this.isEmpty);
  }

  private addGroup(name: string, all: Found[], layer: Layer): HTMLElement | undefined {
    if (all.length === 0) return undefined;
    const id = `palee-results-from-${this.rows.length}`;
    const groupEl = this.el.createDiv({ attr: { role: 'group', 'aria-labelledby': id } });
    groupEl.createDiv({ cls: 'palee-results-heading', text: name, attr: { id } });
    const { confirm, drill, open } = this.actions;
    const areNotes = all === layer.notes;
    for (const found of all) {
      const { path } = found;
      const onDrill = found.has_more ? () => drill(path) : undefined;
      const choose = (event: UserEvent) => (areNotes ? open(path, event) : confirm(found));
      const el = this.addRow(groupEl, { path, choose, drill: onDrill });
      el.addClass('palee-found');
      el.dataset.path = path;
      drawFound(el, found, { icon: areNotes ? 'file-text' : 'folder', within: layer.folder, onDrill });
    }
    return groupEl;
  }

  private addShowAll(groupEl: HTMLElement | undefined, hidden: number, layer: Layer): void {
    const choose = () => {
      this.showsAll = true;
      this.draw(layer);
      this.select(this.rows[CANDIDATES_AT_FIRST], true);
    };
    const el = this.addRow(groupEl ?? this.el, { choose });
    el.addClass('palee-results-more');
    el.setText(`Show ${hidden} more`);
  }

  private addRow(parent: HTMLElement, does: Omit<Row, 'el'>): HTMLElement {
    const attr = { id: `palee-result-${this.rows.length}`, role: 'option', 'aria-selected': false };
    const row = { el: parent.createDiv({ cls: 'suggestion-item', attr }), ...does };
    row.el.addEventListener('mousemove', () => this.select(row, false));
    row.el.addEventListener('click', (event) => row.choose(event));
    this.rows.push(row);
    return row.el;
  }

  private select(row: Row | undefined, reveal: boolean): void {
    this.selected?.el.removeClass('is-selected');
    this.selected?.el.setAttr('aria-selected', false);
    this.selected = row;
    row?.el.addClass('is-selected');
    row?.el.setAttr('aria-selected', true);
    this.inputEl.setAttr('aria-activedescendant', row?.el.id ?? null);
    if (reveal) row?.el.scrollIntoView({ block: 'nearest' });
  }
}
