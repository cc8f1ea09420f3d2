// Context menus: at the pointer on desktop, a sheet from the bottom on a phone.
import { isPhone } from '../setup.js';
import { Component } from './events.js';
import { setIcon } from './icons.js';
import { keymap, Scope } from './keymap.js';

export class MenuItem {
  constructor(menu) {
    this.el = menu.el.createDiv('menu-item tappable');
    this.iconEl = this.el.createDiv('menu-item-icon');
    this.titleEl = this.el.createDiv('menu-item-title');
    this.el.addEventListener('click', (event) => {
      if (this.el.matches('.is-disabled, .is-label')) return;
      menu.hide();
      this.callback?.(event);
    });
  }

  #mark(cls, on) {
    this.el.toggleClass(cls, on);
    return this;
  }
  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }
  setDisabled(disabled) {
    return this.#mark('is-disabled', disabled);
  }
  setWarning(warning) {
    return this.#mark('is-warning', warning);
  }
  setIsLabel(label) {
    return this.#mark('is-label', label);
  }
  setSection(section) {
    this.el.dataset.section = section;
    return this;
  }
  onClick(callback) {
    this.callback = callback;
    return this;
  }

  setIcon(icon) {
    if (icon) setIcon(this.iconEl, icon);
    else this.iconEl.empty();
    return this;
  }

  setChecked(checked) {
    this.el.find('.mod-checked')?.remove();
    if (checked) setIcon(this.el.createDiv('menu-item-icon mod-checked'), 'check');
    return this.#mark('mod-checked', checked);
  }
}

export class Menu extends Component {
  el = createDiv('menu');
  #backdropEl = createDiv('menu-backdrop');
  #scope = new Scope();

  static forEvent(event) {
    const menu = new Menu();
    queueMicrotask(() => menu.showAtMouseEvent(event));
    return menu;
  }

  constructor() {
    super();
    const on = (key, act) =>
      this.#scope.register([], key, () => {
        act();
        return false;
      });
    on('Escape', () => this.hide());
    on('ArrowDown', () => this.#step(1));
    on('ArrowUp', () => this.#step(-1));
    on('Enter', () => this.el.find('.selected')?.click());
    this.#backdropEl.addEventListener('click', () => this.hide());
  }

  #step(by) {
    const items = this.el.findAll('.menu-item:not(.is-disabled, .is-label)');
    const at = items.findIndex((item) => item.hasClass('selected'));
    items[at]?.removeClass('selected');
    items.at((at < 0 ? Math.min(by, 0) : at + by) % items.length)?.addClass('selected');
  }

  addItem(build) {
    build(new MenuItem(this));
    return this;
  }
  addSeparator() {
    this.el.createDiv('menu-separator');
    return this;
  }
  setNoIcon() {
    this.el.addClass('mod-no-icon');
    return this;
  }
  setUseNativeMenu() {
    return this;
  }
  setParentElement() {
    return this;
  }
  onHide(callback) {
    this.register(callback);
  }
  showAtMouseEvent(event) {
    return this.showAtPosition({ x: event.clientX, y: event.clientY });
  }

  showAtPosition({ x, y }) {
    document.body.append(this.#backdropEl, this.el);
    keymap.pushScope(this.#scope);
    this.load();
    const left = Math.min(x, innerWidth - this.el.offsetWidth - 4);
    const top = Math.min(y, innerHeight - this.el.offsetHeight - 4);
    if (!isPhone) this.el.setCssStyles({ left: `${left}px`, top: `${top}px` });
    return this;
  }

  hide() {
    keymap.popScope(this.#scope);
    this.#backdropEl.remove();
    this.el.remove();
    this.unload();
    return this;
  }

  close() {
    this.hide();
  }
}
