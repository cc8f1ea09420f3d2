// The map, in a tab or in a base: it asks the core what to show, follows the vault, and keeps the selection.
import { type App, Component } from 'obsidian';
import type { CourseMap, Fading, MapMatches, MapRequest, Scope } from '../../../bridge/core';
import type { Context } from '../../context';
import { NewNotes } from '../../ui/new-notes';
import { openNote } from '../../ui/note-link';
import { topicMenu } from '../../ui/topic-actions';
import { CoursePicker, SURROUNDINGS, WHOLE_VAULT } from '../course-picker';
import { MapCanvas } from './canvas';
import { MapMessage } from './message';
import { TopicPanel } from './panel';
import { MapToolbar } from './toolbar';

export class MapView extends Component {
  private readonly app: App;
  /** As the workspace saved it, until the core has read it. */
  request: MapRequest = {};
  private map?: CourseMap;
  private selected?: string;
  private loading = new AbortController();
  /** True until the request has been drawn once. After that, a redraw keeps the camera where it is. */
  private isNewRequest = true;
  /** Typing lights up the matches, until one is chosen. */
  private isSearching = false;
  private showsFading = false;
  private fading?: Fading;
  private readonly toolbar: MapToolbar;
  private readonly canvas: MapCanvas;
  private readonly panel: TopicPanel;
  private readonly message: MapMessage;
  private readonly newNotes: NewNotes;

  constructor(
    private readonly context: Context,
    private readonly contentEl: HTMLElement,
  ) {
    super();
    this.app = context.app;
    const el = this.contentEl.createDiv('palee-map');
    const onGoTo = (path: string) => void this.goTo(path);
    this.toolbar = new MapToolbar(el, {
      onChooseCourse: () => this.chooseCourse(),
      onType: () => {
        this.isSearching = true;
        void this.bringIntoSight(this.highlight());
      },
      onToggleFading: () => void this.toggleFading(),
      onGoTo,
      onLeave: () => this.canvas.focus(this.selected),
    });
    this.newNotes = new NewNotes(context);
    el.append(this.newNotes.el);
    const body = el.createDiv('palee-map-body');
    this.canvas = new MapCanvas(body, {
      onSelect: (path) => this.select(path),
      onOpen: (path, event) => void openNote(this.app, path, { event }),
      onMenu: (path, event) => this.showMenu(path, event),
      onSearch: () => this.toolbar.focusSearch(),
    });
    this.panel = new TopicPanel(context, body, {
      onGoTo,
      onClose: () => {
        this.canvas.focus(this.selected);
        this.select(undefined);
      },
    });
    this.message = new MapMessage(context, this.canvas.el);
  }

  get currentTopic(): string | undefined {
    return this.selected && this.context.core.palee?.topicAt(this.selected)?.path;
  }

  onResize(): void {
    this.canvas.onResize(this.selected);
  }

  override onload(): void {
    const { workspace, vault } = this.app;
    this.context.changes.watch(this, () => void this.refresh());
    this.registerEvent(workspace.on('file-open', (file) => file && this.followNote(file.path)));
    this.registerEvent(vault.on('rename', ({ path }, old) => this.followRename(old, path)));
    this.register(() => this.loading.abort());
  }

  private followNote(near: string): void {
    const isNext = this.request.surroundings && near !== this.request.near;
    if (isNext && this.context.core.palee?.topicAt(near)) void this.show({ ...this.request, near });
  }

  private followRename(old: string, path: string): void {
    const { palee, bindings } = this.context.core;
    this.selected &&= bindings?.followRename(this.selected, old, path);
    this.request = palee?.mapRequestAfterRename(JSON.stringify(this.request), old, path) ?? this.request;
  }

  private chooseCourse(): void {
    new CoursePicker(this.context, [WHOLE_VAULT, SURROUNDINGS], ({ request }) => {
      const near = request.surroundings
        ? (this.selected ?? this.app.workspace.getActiveFile()?.path)
        : undefined;
      void this.show({ ...request, near });
    }).open();
  }

  show(request: MapRequest, selected?: string): Promise<void> {
    [this.request, this.selected, this.isNewRequest] = [request, selected, true];
    this.app.workspace.requestSaveLayout();
    return this.refresh();
  }

  /** Keeps the selected topic, and the camera. */
  narrowTo(scope: Scope): Promise<void> {
    this.request = { ...this.request, scope };
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    let name = WHOLE_VAULT.name;
    this.contentEl.setAttr('aria-busy', true);
    try {
      const map = await this.context.core.run(async (palee) => {
        if (signal.aborted) return undefined;
        this.request = palee.savedMapRequest(JSON.stringify(this.request));
        name = palee.mapName(this.request);
        this.fading = this.showsFading ? await palee.fadingOnMap(this.request) : undefined;
        return palee.courseMap(this.request);
      });
      if (!map || signal.aborted) return;
      const keep = this.isNewRequest ? undefined : (this.selected ?? this.map?.topics[this.map.start]?.path);
      this.toolbar.show(name, map);
      await this.canvas.show(map, keep, signal);
      if (signal.aborted) return;
      [this.map, this.isNewRequest] = [map, false];
      // A map that shows only part of a course keeps its centre, or each review would move it.
      if (map.total > map.topics.length) this.request.near ??= map.topics[map.start]?.path;
      if (map.total === 0) this.message.advise(map.summary, !this.request.surroundings);
      else this.message.clear();
    } catch (error) {
      if (signal.aborted) return;
      this.toolbar.show(name, undefined);
      this.selected = undefined;
      this.message.fail(error);
    }
    this.highlight();
    this.contentEl.setAttr('aria-busy', false);
    await this.newNotes.show(this.request.surroundings ? undefined : this.request.scope);
  }

  /** Gives the matches of the search, or else what is fading. */
  private highlight(): MapMatches | undefined {
    const { palee } = this.context.core;
    const { typed } = this.toolbar;
    const focus = this.selected
      ? palee?.mapFocus(this.selected, this.canvas.paths, this.map?.exams ?? [])
      : undefined;
    const matches = typed ? palee?.searchMap(this.request, typed) : this.fading?.matches;
    this.toolbar.showMatches(matches);
    this.toolbar.showFading(this.fading);
    this.panel.show(focus, this.map?.recall[this.map.topics.findIndex(({ path }) => path === this.selected)]);
    this.canvas.highlight(
      focus,
      matches?.total && (this.isSearching || !focus) ? new Set(matches.paths) : undefined,
    );
    this.canvas.mark((this.request.surroundings && this.request.near) || undefined);
    return matches;
  }

  private async toggleFading(): Promise<void> {
    [this.showsFading, this.selected] = [!this.showsFading, undefined];
    this.toolbar.clearSearch();
    await this.refresh();
    await this.bringIntoSight(this.fading?.matches);
  }

  /** Moves to the best match that is drawn. If none is, the map is drawn around the best. */
  private async bringIntoSight(matches: MapMatches | undefined): Promise<void> {
    const drawn = new Set(this.canvas.paths);
    const best = matches?.paths.find((path) => drawn.has(path)) ?? matches?.paths[0];
    if (best === undefined) return;
    if (!drawn.has(best)) await this.show(this.around(best), this.selected);
    this.canvas.reveal(best);
  }

  /** The request that draws this topic, as a guest if it lies outside the scope. */
  private around(near: string): MapRequest {
    const { surroundings, guests = [] } = this.request;
    return { ...this.request, near, guests: surroundings ? [] : [...new Set([...guests, near])] };
  }

  private select(path: string | undefined): void {
    this.selected = path;
    this.toolbar.clearSearch();
    this.highlight();
    this.canvas.reveal(path);
  }

  private async goTo(near: string): Promise<void> {
    this.isSearching = false;
    if (!this.canvas.paths.includes(near)) await this.show(this.around(near), near);
    this.selected = near;
    this.highlight();
    this.canvas.centre(near);
  }

  private showMenu(path: string, event: MouseEvent): void {
    event.preventDefault();
    this.select(path);
    const menu = topicMenu(this.context, path);
    if (this.map && this.map.total > this.map.topics.length) {
      const recentre = () => this.show({ ...this.request, near: path }, path);
      menu.addItem((item) =>
        item.setTitle('Show what is near this').setIcon('locate-fixed').onClick(recentre),
      );
    }
    menu.showAtMouseEvent(event);
  }
}
