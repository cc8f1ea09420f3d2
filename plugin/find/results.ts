// The rows of a layer in their groups, one of them selected. The focus stays in the search field.
import type { Menu, UserEvent } from 'obsidian';
import type { Found, Group, Layer, Offer } from '../../bridge/core';
import { showMenuBelow } from '../ui/controls';
import { formatNumber } from '../ui/numbers';
import { drawFound } from './found-row';

export interface ResultActions {
  confirm: (folder: Found) => void;
  drill: (folder: string) => void;
  open: (note: string, event: UserEvent) => void;
  isTopic: (note: string) => boolean;
  menuOf: (topic: string) => Menu;
}

interface Row {
  el: HTMLElement;
  path?: string;
  /** Its place in the offer. */
  choice?: number;
  choose: (event: UserEvent) => void;
  /** What the right arrow does: go into a folder, or open a topic's menu. */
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
    this.showsAll = isSameSearch && this.showsAll;
    const { likeliest } = this.draw(layer);
    if (!isSameSearch) this.el.scrollTop = 0;
    const before = this.rows.find(({ path }) => kept && path === kept);
    this.select(before ?? this.rows.find(({ choice }) => choice === likeliest), true);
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

  private draw(layer: Layer): Offer {
    this.layer = layer;
    const offer = this.showsAll ? layer.whole_offer : layer.offer;
    this.el.empty();
    this.rows = [];
    this.addGroup('This folder', 'here', layer, offer);
    const groupEl = this.addGroup(layer.query ? 'In this layer' : 'Folders', 'candidates', layer, offer);
    if (groupEl) this.addMore(groupEl, offer.hidden, layer);
    this.addGroup('Best at any depth', 'best', layer, offer);
    this.addGroup('Notes', 'notes', layer, offer);
    this.inputEl.setAttr('aria-expanded', !this.isEmpty);
    return offer;
  }

  private addGroup(name: string, group: Group, layer: Layer, { choices }: Offer): HTMLElement | undefined {
    if (!choices.some((choice) => choice.group === group)) return undefined;
    const id = `palee-results-${group}`;
    const groupEl = this.el.createDiv({ attr: { role: 'group', 'aria-labelledby': id } });
    groupEl.createDiv({ cls: 'palee-results-heading', text: name, attr: { id } });
    const { confirm, drill, open, isTopic, menuOf } = this.actions;
    const areNotes = group === 'notes';
    for (const [choice, listed] of choices.entries()) {
      const found = listed.group === group && layer[group][listed.place];
      if (!found) continue;
      const { path } = found;
      const onDrill = found.has_more ? () => drill(path) : undefined;
      const onMenu =
        areNotes && isTopic(path) ? () => showMenuBelow(el.find('button'), menuOf(path)) : undefined;
      const choose = (event: UserEvent) => (areNotes ? open(path, event) : confirm(found));
      const el: HTMLElement = this.addRow(groupEl, { path, choice, choose, drill: onDrill ?? onMenu });
      el.addClass('palee-found');
      el.dataset.path = path;
      drawFound(el, found, {
        icon: areNotes ? 'file-text' : 'folder',
        onDrill,
        onMenu,
      });
    }
    return groupEl;
  }

  /** Below the candidates: a row that shows the hidden ones, or a count of those that the layer lacks. */
  private addMore(groupEl: HTMLElement, hidden: number, layer: Layer): void {
    const place = this.rows.length;
    const choose = () => {
      this.showsAll = true;
      this.draw(layer);
      this.select(this.rows[place], true);
    };
    if (hidden > 0) {
      const el = this.addRow(groupEl, { choose });
      el.addClass('palee-results-more');
      el.setText(`Show ${hidden} more`);
    } else if (layer.more_candidates > 0) {
      const text = `${formatNumber(layer.more_candidates)} more. Type to narrow them down.`;
      groupEl.createDiv({ cls: 'palee-results-more', text });
    }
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
