// The workspace: a main area and two sidebars, each one group of tabs. The layout survives a reload.
import { isPhone } from '../setup.js';
import { Frame } from '../shell/frame.js';
import { debounce, Events } from './events.js';
import { keymap } from './keymap.js';
import { WorkspaceLeaf } from './leaf.js';
import { parseLinktext } from './metadata-cache.js';
import { FileView } from './view.js';

const FIRST_LAYOUT = [
  { leaves: [] },
  {
    leaves: [{ type: 'file-explorer', state: {}, icon: 'folder-closed', title: 'Files' }],
    collapsed: isPhone,
  },
  { leaves: [], collapsed: true },
];

export class Workspace extends Events {
  viewTypes = new Map();
  layoutReady = false;
  activeLeaf = null;
  requestSaveLayout = debounce(() => this.#saveLayout());
  #whenReady = [];
  #announcedFile = null;
  /** The leaves, the one that was active last at the end. */
  #visited = [];

  constructor(app) {
    super();
    this.app = app;
    this.frame = new Frame(app);
    const { containerEl, rootSplit, leftSplit, rightSplit } = this.frame;
    Object.assign(this, { containerEl, rootSplit, leftSplit, rightSplit });
    keymap.viewScope = () => this.activeLeaf?.view.scope;
    window.addEventListener('pagehide', () => this.#saveLayout());
    window.addEventListener('keydown', (event) => this.#onEscape(event));
  }

  /** An Escape that nobody has handled leaves a view without `navigation`, even a main tab. */
  #onEscape({ key, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey }) {
    if (key !== 'Escape' || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    if (this.activeLeaf?.view.navigation) return;
    const latest = this.#visited.findLast((leaf) => leaf.view.navigation && this.#leaves.includes(leaf));
    if (latest) this.setActiveLeaf(latest, { focus: true });
  }

  get #splits() {
    return [this.rootSplit, this.leftSplit, this.rightSplit];
  }
  get #leaves() {
    return this.#splits.flatMap((split) => split.leaves);
  }
  get activeEditor() {
    return this.activeLeaf?.view.editor ? this.activeLeaf.view : null;
  }

  #saveLayout() {
    if (!this.layoutReady) return;
    const describe = (leaf) => ({
      ...leaf.getViewState(),
      icon: leaf.getIcon(),
      title: leaf.getDisplayText(),
    });
    const layout = this.#splits.map(({ leaves, shown, collapsed }) => ({
      leaves: leaves.map(describe),
      shown: leaves.indexOf(shown),
      collapsed,
    }));
    this.app.saveLocalStorage('workspace', layout);
  }

  /** Only the tabs in sight are loaded, and the file list. */
  async restoreLayout() {
    const layout = this.app.loadLocalStorage('workspace') ?? FIRST_LAYOUT;
    for (const [at, { leaves, shown = 0, collapsed = false }] of layout.entries()) {
      const split = this.#splits[at];
      for (const saved of leaves) this.#addLeaf(split, saved);
      split.show(split.leaves[shown]);
      split.setCollapsed(collapsed);
      if (!collapsed || split === this.leftSplit) await split.shown?.loadIfDeferred();
    }
    this.setActiveLeaf(this.rootSplit.shown ?? this.#addLeaf(this.rootSplit));
    this.layoutReady = true;
    for (const callback of this.#whenReady.splice(0)) callback();
  }

  onLayoutReady(callback) {
    if (this.layoutReady) callback();
    else this.#whenReady.push(callback);
  }

  onLayoutChange() {
    if (this.layoutReady) this.trigger('layout-change');
    const file = this.getActiveFile();
    if (file !== this.#announcedFile) this.trigger('file-open', (this.#announcedFile = file));
  }

  #addLeaf(split, saved) {
    return split.add(new WorkspaceLeaf(this.app, split, saved));
  }

  removeLeaf(leaf) {
    leaf.parent.remove(leaf);
    const main = this.rootSplit.shown ?? this.#addLeaf(this.rootSplit);
    if (leaf === this.activeLeaf) this.setActiveLeaf(main);
    void leaf.parent.shown?.loadIfDeferred();
    this.onLayoutChange();
  }

  setActiveLeaf(leaf, { focus } = {}) {
    leaf.parent.show(leaf);
    if (focus && isPhone && leaf.parent === this.rootSplit) this.frame.closeDrawers();
    if (leaf === this.activeLeaf) return;
    this.activeLeaf?.containerEl.removeClass('mod-active');
    this.activeLeaf = leaf;
    this.#visited = [...this.#visited.filter((other) => other !== leaf), leaf];
    leaf.containerEl.addClass('mod-active');
    void leaf.loadIfDeferred();
    this.trigger('active-leaf-change', leaf);
    this.onLayoutChange();
  }

  async revealLeaf(leaf) {
    if (isPhone) this.frame.closeDrawers();
    leaf.parent.expand();
    if (leaf.parent === this.rootSplit) this.setActiveLeaf(leaf);
    else leaf.parent.show(leaf);
    await leaf.loadIfDeferred();
  }

  /** A split or a window is one more tab here. */
  getLeaf(newLeaf = false) {
    const current = this.rootSplit.shown;
    if (current && (newLeaf ? current.view.getViewType() === 'empty' : current.view.navigation))
      return current;
    const leaf = this.#addLeaf(this.rootSplit);
    this.setActiveLeaf(leaf);
    return leaf;
  }

  getLeftLeaf() {
    return this.#addLeaf(this.leftSplit);
  }
  getRightLeaf() {
    return this.#addLeaf(this.rightSplit);
  }

  async ensureSideLeaf(type, side, { active = false, reveal = true, state } = {}) {
    const existing = this.getLeavesOfType(type)[0];
    const leaf = existing ?? this.#addLeaf(side === 'left' ? this.leftSplit : this.rightSplit);
    if (!existing || state) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf, { focus: true });
    return leaf;
  }

  /** A link to a missing note creates it. */
  async openLinkText(text, sourcePath, newLeaf, openState) {
    const { path, subpath } = parseLinktext(text);
    const { metadataCache, vault } = this.app;
    const file =
      metadataCache.getFirstLinkpathDest(path || sourcePath) ??
      (await vault.create(`${path.replace(/\.md$/, '')}.md`, ''));
    await this.getLeaf(newLeaf).openFile(file, { eState: { subpath }, ...openState });
  }

  getMostRecentLeaf(root = this.rootSplit) {
    return root.shown ?? null;
  }
  getLeavesOfType(type) {
    return this.#leaves.filter((leaf) => leaf.view.getViewType() === type);
  }
  detachLeavesOfType(type) {
    for (const leaf of this.getLeavesOfType(type)) leaf.detach();
  }
  iterateAllLeaves(visit) {
    for (const leaf of this.#leaves) visit(leaf);
  }
  iterateRootLeaves(visit) {
    for (const leaf of [...this.rootSplit.leaves]) visit(leaf);
  }
  getActiveViewOfType(Type) {
    return this.activeLeaf?.view instanceof Type ? this.activeLeaf.view : null;
  }

  /** While another kind of view is active, the file that was active last. */
  getActiveFile() {
    if (this.activeLeaf?.view instanceof FileView) return this.activeLeaf.view.file;
    const stillOpen = this.#leaves.some((leaf) => leaf.view.file === this.#announcedFile);
    return stillOpen ? this.#announcedFile : null;
  }
}
