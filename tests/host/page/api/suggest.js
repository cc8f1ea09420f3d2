// Lists of suggestions: in a prompt of their own, or under a text field.
import { reportShadowing } from '../private-members.js';
import { keymap, Scope } from './keymap.js';
import { Modal } from './modal.js';
import { prepareFuzzySearch, renderResults, sortSearchResults } from './search.js';

class Chooser {
  #values = [];
  #at = 0;

  constructor(owner, listEl, scope) {
    Object.assign(this, { owner, listEl });
    const on = (key, act) =>
      scope.register([], key, (event) => {
        act(event);
        return false;
      });
    on('ArrowDown', () => this.#select(this.#at + 1));
    on('ArrowUp', () => this.#select(this.#at - 1));
    on('Enter', (event) => this.choose(event));
    listEl.addEventListener('mousedown', (event) => event.preventDefault());
    listEl.on('mousemove', '.suggestion-item', (_, el) => this.#select(listEl.indexOf(el)));
    listEl.on('click', '.suggestion-item', (event, el) => {
      this.#select(listEl.indexOf(el));
      this.choose(event);
    });
  }

  show(values) {
    this.#values = values.slice(0, this.owner.limit || undefined);
    this.listEl.empty();
    for (const value of this.#values)
      this.owner.renderSuggestion(value, this.listEl.createDiv('suggestion-item'));
    this.#select(0);
  }

  #select(at) {
    if (this.#values.length === 0) return;
    this.#at = (at + this.#values.length) % this.#values.length;
    this.listEl.find('.is-selected')?.removeClass('is-selected');
    this.listEl.children[this.#at].addClass('is-selected');
    this.listEl.children[this.#at].scrollIntoView({ block: 'nearest' });
  }

  choose(event) {
    if (this.#values.length > 0) this.owner.selectSuggestion(this.#values[this.#at], event);
  }
}

export class SuggestModal extends Modal {
  limit = 100;
  emptyStateText = 'No results found.';
  #chooser;
  #instructionsEl;

  constructor(app) {
    super(app);
    this.modalEl.className = 'prompt';
    this.modalEl.empty();
    this.inputEl = this.modalEl
      .createDiv('prompt-input-container')
      .createEl('input', { cls: 'prompt-input', type: 'text' });
    this.resultContainerEl = this.modalEl.createDiv('prompt-results');
    this.#instructionsEl = createDiv('prompt-instructions');
    this.#chooser = new Chooser(this, this.resultContainerEl, this.scope);
    this.inputEl.addEventListener('input', () => this.#update());
  }

  onOpen() {
    reportShadowing(this, 'SuggestModal');
    this.inputEl.value = '';
    this.inputEl.focus();
    void this.#update();
  }

  /** A slow answer can overwrite a newer one: guarding against that is the plugin's job. */
  async #update() {
    const values = await this.getSuggestions(this.inputEl.value);
    this.#chooser.show(values);
    if (values.length === 0) this.onNoSuggestion();
  }

  onNoSuggestion() {
    this.#chooser.show([]);
    this.resultContainerEl.createDiv({ cls: 'suggestion-empty', text: this.emptyStateText });
  }

  setPlaceholder(text) {
    this.inputEl.placeholder = text;
  }

  setInstructions(instructions) {
    this.#instructionsEl.empty();
    this.modalEl.append(this.#instructionsEl);
    for (const { command, purpose } of instructions) {
      const el = this.#instructionsEl.createDiv('prompt-instruction');
      el.createSpan({ cls: 'prompt-instruction-command', text: command });
      el.createSpan({ text: purpose });
    }
  }

  selectActiveSuggestion(event) {
    this.#chooser.choose(event);
  }

  /** The prompt closes before it reports the choice. */
  selectSuggestion(value, event) {
    this.close();
    this.onChooseSuggestion(value, event);
  }
}

export class FuzzySuggestModal extends SuggestModal {
  getSuggestions(query) {
    const search = prepareFuzzySearch(query);
    const found = this.getItems()
      .map((item) => ({ item, match: search(this.getItemText(item)) }))
      .filter(({ match }) => match);
    if (query.trim()) sortSearchResults(found);
    return found;
  }

  renderSuggestion({ item, match }, el) {
    renderResults(el, this.getItemText(item), match);
  }

  onChooseSuggestion({ item }, event) {
    this.onChooseItem(item, event);
  }
}

export class AbstractInputSuggest {
  limit = 100;
  scope = new Scope();
  #el = createDiv('suggestion-container');
  #chooser = new Chooser(this, this.#el.createDiv('suggestion'), this.scope);
  #inputEl;
  #onSelect;

  constructor(app, inputEl) {
    this.app = app;
    this.#inputEl = inputEl;
    this.scope.register([], 'Escape', () => {
      this.close();
      return false;
    });
    for (const type of ['input', 'focus']) inputEl.addEventListener(type, () => this.#update());
    inputEl.addEventListener('blur', () => this.close());
  }

  async #update() {
    const values = await this.getSuggestions(this.getValue());
    if (values.length === 0 || !this.#inputEl.isActiveElement()) return this.close();
    this.open();
    this.#chooser.show(values);
  }

  open() {
    const { left, bottom, width } = this.#inputEl.getBoundingClientRect();
    const maxHeight = `${Math.min(300, innerHeight - bottom - 12)}px`;
    this.#el.setCssStyles({ left: `${left}px`, top: `${bottom + 4}px`, minWidth: `${width}px`, maxHeight });
    if (this.#el.isConnected) return;
    document.body.append(this.#el);
    keymap.pushScope(this.scope);
  }

  close() {
    this.#el.remove();
    keymap.popScope(this.scope);
  }

  getValue() {
    return this.#inputEl.value;
  }
  setValue(value) {
    this.#inputEl.value = value;
  }
  onSelect(callback) {
    this.#onSelect = callback;
    return this;
  }

  /** Neither fills the field nor closes the list. */
  selectSuggestion(value, event) {
    this.#onSelect?.(value, event);
  }
}
