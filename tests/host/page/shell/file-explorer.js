// The file list. Alt-click adds to the selection, Shift-click selects a run, and YAML files are not shown.
import { debounce } from '../api/events.js';
import { TFolder } from '../api/files.js';
import { setIcon } from '../api/icons.js';
import { Keymap } from '../api/keymap.js';
import { Menu } from '../api/menu.js';
import { View } from '../api/view.js';

const SHOWN_TYPES = ['md', 'canvas', 'base', 'pdf', 'png', 'jpg', 'jpeg', 'gif', 'svg'];
const collator = new Intl.Collator('en', { numeric: true });
const foldersFirst = (a, b) =>
  (b instanceof TFolder) - (a instanceof TFolder) || collator.compare(a.name, b.name);

export class FileExplorer extends View {
  icon = 'folder-closed';
  /** Obsidian's setting "Show all file types". */
  showAllTypes = false;
  #listEl = this.containerEl.createDiv('nav-files-container');
  #expanded = new Set();
  #selected = new Set();
  #rows = new Map();

  getViewType() {
    return 'file-explorer';
  }
  getDisplayText() {
    return 'Files';
  }

  onload() {
    const { vault, workspace } = this.app;
    const redraw = debounce(() => this.#draw(), 20);
    for (const event of ['create', 'delete', 'rename']) this.registerEvent(vault.on(event, redraw));
    this.registerEvent(workspace.on('file-open', () => this.#mark()));
    const fileOf = (row) => vault.getAbstractFileByPath(row.dataset.path);
    this.#listEl.on('click', '.tree-item-self', (event, row) => this.#onClick(event, fileOf(row)));
    this.#listEl.on('contextmenu', '.tree-item-self', (event, row) => this.#showMenu(event, fileOf(row)));
    this.#draw();
  }

  reveal(paths) {
    for (const path of paths) {
      const file = this.app.vault.getAbstractFileByPath(path);
      if (!file) throw new Error(`The vault has no ${path}.`);
      for (let folder = file.parent; folder; folder = folder.parent) this.#expanded.add(folder);
    }
    this.#selected.clear();
    this.leaf.parent.expand();
    this.#draw();
  }

  #draw() {
    this.#listEl.empty();
    this.#rows.clear();
    this.#drawChildren(this.app.vault.getRoot(), this.#listEl);
    this.#mark();
  }

  #drawChildren(folder, parent) {
    for (const file of [...folder.children].sort(foldersFirst)) {
      const kind = file instanceof TFolder ? 'folder' : 'file';
      if (kind === 'file' && !this.showAllTypes && !SHOWN_TYPES.includes(file.extension)) continue;
      const item = parent.createDiv(`tree-item nav-${kind}`);
      const row = item.createDiv({
        cls: `tree-item-self is-clickable nav-${kind}-title`,
        attr: { 'data-path': file.path },
      });
      const isOpen = this.#expanded.has(file);
      if (kind === 'folder')
        setIcon(row.createDiv('tree-item-icon collapse-icon'), isOpen ? 'chevron-down' : 'chevron-right');
      row.createDiv({ cls: `tree-item-inner nav-${kind}-title-content`, text: file.basename ?? file.name });
      if (kind === 'file' && file.extension !== 'md')
        row.createDiv({ cls: 'nav-file-tag', text: file.extension });
      this.#rows.set(file, row);
      if (isOpen) this.#drawChildren(file, item.createDiv('tree-item-children nav-folder-children'));
    }
  }

  #mark() {
    const active = this.app.workspace.getActiveFile();
    for (const [file, row] of this.#rows) {
      row.toggleClass('is-active', file === active);
      row.toggleClass('is-selected', this.#selected.has(file));
    }
  }

  #onClick(event, file) {
    if (event.altKey) {
      if (!this.#selected.delete(file)) this.#selected.add(file);
    } else if (event.shiftKey) {
      const files = [...this.#rows.keys()];
      const anchor = [...this.#selected][0] ?? this.app.workspace.getActiveFile() ?? file;
      const [from, to] = [files.indexOf(anchor), files.indexOf(file)].sort((a, b) => a - b);
      this.#selected = new Set(files.slice(Math.max(from, 0), to + 1));
    } else {
      this.#selected.clear();
      if (!(file instanceof TFolder))
        void this.app.workspace.getLeaf(Keymap.isModEvent(event)).openFile(file);
      else if (!this.#expanded.delete(file)) this.#expanded.add(file);
      if (file instanceof TFolder) this.#draw();
    }
    this.#mark();
  }

  #showMenu(event, file) {
    event.preventDefault();
    const { workspace, fileManager } = this.app;
    const files = this.#selected.has(file) ? [...this.#selected] : [file];
    const menu = new Menu();
    if (files.length > 1) workspace.trigger('files-menu', menu, files, 'file-explorer-context-menu');
    else workspace.trigger('file-menu', menu, file, 'file-explorer-context-menu');
    const trash = () => Promise.all(files.map((each) => fileManager.trashFile(each)));
    menu
      .addSeparator()
      .addItem((item) => item.setTitle('Delete').setIcon('trash').setWarning(true).onClick(trash));
    menu.showAtMouseEvent(event);
  }
}
