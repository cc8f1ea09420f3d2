// The window around the views: ribbon, sidebars, tabs and status bar; on a phone, drawers and a bottom bar.
import { iconButton } from '../api/icons.js';
import { Menu } from '../api/menu.js';
import { isMobile, isPhone } from '../setup.js';

class Split {
  leaves = [];
  collapsed = false;

  constructor(parent, cls) {
    this.el = parent.createDiv(`workspace-split ${cls}`);
    const tabs = this.el.createDiv('workspace-tabs');
    this.barEl = tabs.createDiv('workspace-tab-header-container');
    this.headersEl = this.barEl.createDiv('workspace-tab-header-container-inner');
    this.leavesEl = tabs.createDiv('workspace-tab-container');
  }

  add(leaf) {
    this.leaves.push(leaf);
    this.headersEl.append(leaf.tabHeaderEl);
    this.leavesEl.append(leaf.containerEl);
    this.show(this.shown ?? leaf);
    return leaf;
  }

  remove(leaf) {
    this.leaves.remove(leaf);
    leaf.tabHeaderEl.remove();
    leaf.containerEl.remove();
    if (leaf === this.shown) this.show(this.leaves.at(-1));
    if (!this.shown && this.el.hasClass('mod-sidedock')) this.collapse();
  }

  show(shown) {
    this.shown = shown;
    for (const leaf of this.leaves) {
      leaf.containerEl.toggle(leaf === shown);
      leaf.tabHeaderEl.toggleClass('is-active', leaf === shown);
    }
  }

  setCollapsed(collapsed) {
    this.collapsed = collapsed;
    this.el.toggleClass('is-sidedock-collapsed', collapsed);
  }

  collapse() {
    this.setCollapsed(true);
  }
  toggle() {
    this[this.collapsed ? 'expand' : 'collapse']();
  }

  expand() {
    this.setCollapsed(false);
    void this.shown?.loadIfDeferred();
  }
}

export class Frame {
  #ribbonActions = new WeakMap();

  constructor(app) {
    const appEl = document.body.createDiv('app-container');
    this.containerEl = appEl.createDiv('workspace');
    const ribbon = this.containerEl.createDiv('workspace-ribbon side-dock-ribbon mod-left');
    iconButton(ribbon.createDiv('sidebar-toggle-button'), '', 'panel-left', 'Toggle left sidebar', () =>
      this.leftSplit.toggle(),
    );
    this.ribbonEl = ribbon.createDiv('side-dock-actions');
    iconButton(ribbon.createDiv('side-dock-settings'), '', 'settings', 'Settings', () => app.setting.open());

    const side = isPhone ? 'mod-sidedock workspace-drawer' : 'mod-sidedock';
    this.leftSplit = new Split(this.containerEl, `${side} ${isPhone ? 'mod-left' : 'mod-left-split'}`);
    this.rootSplit = new Split(this.containerEl, 'mod-root');
    this.rightSplit = new Split(this.containerEl, `${side} ${isPhone ? 'mod-right' : 'mod-right-split'}`);
    iconButton(this.rootSplit.barEl, '', 'panel-right', 'Toggle right sidebar', () =>
      this.rightSplit.toggle(),
    );
    this.statusBarEl = appEl.createDiv('status-bar');
    if (isPhone) this.#addPhoneParts(app, appEl);
    if (isMobile) document.body.createDiv('host-keyboard');
  }

  #addPhoneParts(app, appEl) {
    this.containerEl
      .createDiv('workspace-drawer-backdrop')
      .addEventListener('click', () => this.closeDrawers());
    const bar = appEl.createDiv('mobile-navbar');
    iconButton(bar, '', 'terminal', 'Open command palette', () => app.commands.openPalette());
    iconButton(bar, '', 'panel-right', 'Toggle right sidebar', () => this.rightSplit.toggle());
    iconButton(bar, '', 'settings', 'Settings', () => app.setting.open());
    iconButton(bar, '', 'menu', 'Ribbon menu', (event) => {
      const menu = new Menu();
      for (const el of this.ribbonEl.children) {
        const { icon, title, callback } = this.#ribbonActions.get(el);
        menu.addItem((item) => item.setIcon(icon).setTitle(title).onClick(callback));
      }
      menu.showAtMouseEvent(event);
    });
  }

  addRibbonAction(icon, title, callback) {
    const el = iconButton(this.ribbonEl, 'side-dock-ribbon-action', icon, title, callback);
    this.#ribbonActions.set(el, { icon, title, callback });
    return el;
  }

  closeDrawers() {
    this.leftSplit.collapse();
    this.rightSplit.collapse();
  }
}
