// The base classes of views, and the placeholders for an empty tab and one that is not loaded yet.
import { Component } from './events.js';
import { iconButton } from './icons.js';
import { Menu } from './menu.js';

export class View extends Component {
  icon = 'file';
  navigation = false;
  scope = null;

  constructor(leaf) {
    super();
    this.leaf = leaf;
    this.app = leaf.app;
    // Obsidian asks for the type this early too, before a subclass has set its fields.
    this.containerEl = createDiv({
      cls: 'workspace-leaf-content',
      attr: { 'data-type': this.getViewType() },
    });
  }

  async onOpen() {}
  async onClose() {}
  getState() {
    return {};
  }
  async setState() {}
  getEphemeralState() {
    return {};
  }
  setEphemeralState() {}
  getIcon() {
    return this.icon;
  }
  onResize() {}
  onPaneMenu() {}
}

export class ItemView extends View {
  constructor(leaf) {
    super(leaf);
    const header = this.containerEl.createDiv('view-header');
    iconButton(header, 'sidebar-toggle-button', 'panel-left', 'Files', () =>
      this.app.workspace.leftSplit.toggle(),
    );
    this.titleEl = header.createDiv('view-header-title-container').createDiv('view-header-title');
    this.actionsEl = header.createDiv('view-actions');
    this.contentEl = this.containerEl.createDiv('view-content');
    this.addAction('ellipsis-vertical', 'More options', (event) => {
      const menu = new Menu();
      this.onPaneMenu(menu, 'more-options');
      menu.addItem((item) =>
        item
          .setTitle('Close')
          .setIcon('x')
          .onClick(() => leaf.detach()),
      );
      menu.showAtMouseEvent(event);
    });
  }

  addAction(icon, title, callback) {
    const el = iconButton(this.actionsEl, 'view-action', icon, title, callback);
    this.actionsEl.prepend(el);
    return el;
  }
}

export class FileView extends ItemView {
  file = null;
  navigation = true;

  getDisplayText() {
    return this.file?.basename ?? 'No file';
  }
  onPaneMenu(menu, source) {
    this.app.workspace.trigger('file-menu', menu, this.file, source, this.leaf);
  }
}

export class EmptyView extends ItemView {
  navigation = true;

  getViewType() {
    return 'empty';
  }
  getDisplayText() {
    return 'New tab';
  }
  async onOpen() {
    this.contentEl.createDiv({ cls: 'empty-state', text: 'No file is open' });
  }
}

/** Stands in a hidden tab after a restart. It has the view's type and state, and none of its methods. */
export class DeferredView extends View {
  constructor(leaf, saved) {
    super(leaf);
    this.saved = saved;
    this.icon = saved.icon;
  }

  getViewType() {
    return this.saved?.type ?? '';
  }
  getDisplayText() {
    return this.saved.title;
  }
  getState() {
    return this.saved.state;
  }
}
