// The map as a view: it asks the core what to show, follows the vault, and keeps the selection.
import { ItemView, Menu, type ViewStateResult, type WorkspaceLeaf } from 'obsidian';
import type { CourseMap } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { openNote } from '../../ui/note-link';
import { CoursePicker, WHOLE_VAULT } from '../course-picker';
import { ExportDialog } from '../export-dialog';
import { addTopicActions } from './actions';
import { MapCanvas } from './canvas';
import { MapMessage } from './message';
import { TopicPanel } from './panel';
import { nameOf, requestIn, SURROUNDINGS, type Request } from './request';
import { MapToolbar } from './toolbar';

export const MAP_VIEW = 'palee-map';
export const MAP_ICON = 'network';

export class MapView extends ItemView {
  private request = requestIn({});
  private map?: CourseMap;
  private selected?: string;
  private loading = new AbortController();
  /** Until a request has been drawn, the camera has nothing to stay on. */
  private isNewRequest = true;
  /** Typing lights up the matches, until one is chosen. */
  private isSearching = false;
  private readonly toolbar: MapToolbar;
  private readonly canvas: MapCanvas;
  private readonly panel: TopicPanel;
  private readonly message: MapMessage;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly plugin: PaleePlugin,
  ) {
    super(leaf);
    const el = this.contentEl.createDiv('palee-map');
    const onGoTo = (path: string) => void this.goTo(path);
    this.toolbar = new MapToolbar(el, {
      onChooseCourse: () => this.chooseCourse(),
      onType: () => {
        this.isSearching = true;
        this.light();
      },
      onGoTo,
      onLeave: () => this.canvas.focus(this.selected),
    });
    const body = el.createDiv('palee-map-body');
    this.canvas = new MapCanvas(body, {
      onSelect: (path) => this.select(path),
      onOpen: (path, event) => void openNote(this.app, path, { event }),
      onMenu: (path, event) => this.showMenu(path, event),
      onSearch: () => this.toolbar.focusSearch(),
    });
    this.panel = new TopicPanel(plugin, body, {
      onGoTo,
      onClose: () => {
        this.canvas.focus(this.selected);
        this.select(undefined);
      },
    });
    this.message = new MapMessage(plugin, this.canvas.el);
  }

  getViewType(): string {
    return MAP_VIEW;
  }

  getDisplayText(): string {
    return 'Course map';
  }

  override getIcon(): string {
    return MAP_ICON;
  }

  override getState(): Record<string, unknown> {
    return { ...this.request };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    void this.show(requestIn(state));
    await super.setState(state, result);
  }

  override onResize(): void {
    this.canvas.onResize();
  }

  override onPaneMenu(menu: Menu, source: string): void {
    super.onPaneMenu(menu, source);
    const exportIt = () => new ExportDialog(this.plugin, this.request.scope).open();
    if (!this.request.surroundings)
      menu.addItem((item) => item.setTitle('Export roadmap').setIcon('share').onClick(exportIt));
  }

  override onload(): void {
    const { workspace, vault } = this.app;
    this.plugin.changes.watch(this, () => void this.refresh());
    this.registerEvent(workspace.on('file-open', (file) => file && this.followNote(file.path)));
    this.registerEvent(vault.on('rename', ({ path }, old) => this.followRename(old, path)));
    this.register(() => this.loading.abort());
  }

  private followNote(near: string): void {
    const isNext = this.request.surroundings && near !== this.request.near;
    if (isNext && this.plugin.core.palee?.topicAt(near)) void this.show({ ...this.request, near });
  }

  private followRename(old: string, path: string): void {
    if (this.selected === old) this.selected = path;
    if (this.request.near === old) this.request.near = path;
    if (this.request.scope.folder === old) this.request.scope.folder = path;
  }

  private chooseCourse(): void {
    new CoursePicker(this.plugin, [WHOLE_VAULT, SURROUNDINGS], ({ request }) => {
      const near = request.surroundings
        ? (this.selected ?? this.app.workspace.getActiveFile()?.path)
        : undefined;
      void this.show(requestIn({ ...request, near }));
    }).open();
  }

  private show(request: Request, selected?: string): Promise<void> {
    [this.request, this.selected, this.isNewRequest] = [request, selected, true];
    this.app.workspace.requestSaveLayout();
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    const { request } = this;
    const name = nameOf(request);
    this.contentEl.setAttr('aria-busy', true);
    try {
      const map = await this.plugin.core.run(async (palee) =>
        signal.aborted ? undefined : palee.courseMap(request),
      );
      if (!map || signal.aborted) return;
      const keep = this.isNewRequest ? undefined : (this.selected ?? this.map?.topics[this.map.start]?.path);
      this.toolbar.show(name, map);
      await this.canvas.show(map, keep, signal);
      if (signal.aborted) return;
      [this.map, this.isNewRequest] = [map, false];
      // A neighbourhood must not wander off as the learner makes progress in it.
      if (map.total > map.topics.length) request.near ??= map.topics[map.start]?.path;
      if (map.total === 0) this.message.advise(map.summary, !request.surroundings);
      else this.message.clear();
    } catch (error) {
      if (signal.aborted) return;
      this.toolbar.show(name, undefined);
      this.selected = undefined;
      this.message.fail(error);
    }
    this.light();
    this.contentEl.setAttr('aria-busy', false);
  }

  private light(): void {
    const { palee } = this.plugin.core;
    const { typed } = this.toolbar;
    const focus = this.selected ? palee?.mapFocus(this.selected, this.canvas.paths) : undefined;
    const matches = typed ? palee?.searchMap(this.request, typed) : undefined;
    this.toolbar.showMatches(matches);
    this.panel.show(focus);
    this.canvas.light(focus, matches && (this.isSearching || !focus) ? new Set(matches.paths) : undefined);
    this.canvas.mark((this.request.surroundings && this.request.near) || undefined);
  }

  private select(path: string | undefined): void {
    this.selected = path;
    this.toolbar.clearSearch();
    this.light();
    this.canvas.reveal(path);
  }

  /** A topic that is not drawn is brought onto the map: within the scope if it can be, else with its own surroundings. */
  private async goTo(near: string): Promise<void> {
    this.isSearching = false;
    const isDrawn = () => this.canvas.paths.includes(near);
    if (!isDrawn()) await this.show({ ...this.request, near }, near);
    if (!isDrawn() && this.selected === near && !this.isNewRequest)
      await this.show({ scope: {}, near, surroundings: true }, near);
    this.selected = near;
    this.light();
    this.canvas.centre(near);
  }

  private showMenu(path: string, event: MouseEvent): void {
    event.preventDefault();
    this.select(path);
    const menu = new Menu();
    addTopicActions(this.plugin, menu, path);
    if (this.map && this.map.total > this.map.topics.length) {
      const recentre = () => this.show({ ...this.request, near: path }, path);
      menu.addItem((item) =>
        item.setTitle('Show what is near this').setIcon('locate-fixed').onClick(recentre),
      );
    }
    menu.showAtMouseEvent(event);
  }
}
