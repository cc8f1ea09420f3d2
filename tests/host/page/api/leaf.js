// A tab, which holds one view at a time.
import { reportShadowing } from '../private-members.js';
import { Events } from './events.js';
import { iconButton, setIcon } from './icons.js';
import { DeferredView, EmptyView } from './view.js';

export class WorkspaceLeaf extends Events {
  containerEl = createDiv('workspace-leaf');
  tabHeaderEl = createDiv('workspace-tab-header');
  #loading;

  constructor(app, parent, saved) {
    super();
    Object.assign(this, { app, parent });
    this.tabHeaderEl.addEventListener('click', () => app.workspace.revealLeaf(this));
    this.containerEl.addEventListener('pointerdown', () => app.workspace.setActiveLeaf(this), true);
    new ResizeObserver(() => this.view.onResize()).observe(this.containerEl);
    void this.#mount(saved ? new DeferredView(this, saved) : new EmptyView(this));
  }

  get isDeferred() {
    return this.view instanceof DeferredView;
  }
  getRoot() {
    return this.parent;
  }
  getIcon() {
    return this.view.getIcon();
  }
  getDisplayText() {
    return this.view.getDisplayText();
  }
  getViewState() {
    return { type: this.view.getViewType(), state: this.view.getState() };
  }
  setEphemeralState(state) {
    this.view.setEphemeralState(state);
  }

  async loadIfDeferred() {
    if (this.isDeferred) this.#loading ??= this.setViewState(this.getViewState());
    await this.#loading;
  }

  async #mount(view) {
    this.view = view;
    this.containerEl.setChildrenInPlace([view.containerEl]);
    reportShadowing(view, 'View');
    view.load();
    this.updateHeader();
    await view.onOpen();
  }

  async #unmount() {
    this.view.containerEl.remove();
    this.view.unload();
    await this.view.onClose();
  }

  /** `onOpen` runs before `setState`. */
  async setViewState({ type, state = {}, active }, ephemeral) {
    const { workspace } = this.app;
    if (this.isDeferred || type !== this.view.getViewType()) {
      await this.#unmount();
      await this.#mount(workspace.viewTypes.get(type)?.(this) ?? new EmptyView(this));
    }
    await this.view.setState(state, { history: false });
    this.updateHeader();
    if (active) workspace.setActiveLeaf(this, { focus: true });
    if (ephemeral) this.view.setEphemeralState(ephemeral);
    workspace.onLayoutChange();
  }

  /** Obsidian hands other kinds of file to the system, so no tab shows them. */
  async openFile(file, { state, eState, active = true } = {}) {
    const type = { md: 'markdown', base: 'bases' }[file.extension];
    if (!type) return;
    await this.setViewState({ type, state: { ...state, file: file.path }, active }, eState);
  }

  updateHeader() {
    const title = this.getDisplayText();
    this.view.titleEl?.setText(title);
    this.tabHeaderEl.empty();
    this.tabHeaderEl.setAttrs({ 'aria-label': title, 'data-type': this.view.getViewType() });
    setIcon(this.tabHeaderEl.createDiv('workspace-tab-header-inner-icon'), this.getIcon());
    this.tabHeaderEl.createDiv({ cls: 'workspace-tab-header-inner-title', text: title });
    iconButton(this.tabHeaderEl, 'workspace-tab-header-inner-close-button', 'x', 'Close', (event) => {
      event.stopPropagation();
      this.detach();
    });
  }

  detach() {
    if (!this.parent.leaves.includes(this)) return;
    void this.#unmount();
    this.app.workspace.removeLeaf(this);
  }
}
