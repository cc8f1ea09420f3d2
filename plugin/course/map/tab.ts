// The map in a tab of its own, which the workspace saves with what it shows.
import { ItemView, type Menu, type ViewStateResult, type WorkspaceLeaf } from 'obsidian';
import type { MapRequest } from '../../../bridge/core';
import type { Context } from '../../context';
import type { TopicView } from '../../ui/current-topic';
import { FIND_LEVEL, findMyLevel } from '../../ui/find-level';
import { createViewScope } from '../../ui/view-scope';
import { ExportDialog } from '../export-dialog';
import { SuggestDialog } from '../suggest-dialog';
import { MAP_ICON, MAP_VIEW } from './open';
import { MapView } from './view';

export class MapTab extends ItemView implements TopicView {
  override icon = MAP_ICON;
  override scope = createViewScope(this);
  private readonly map: MapView;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
  ) {
    super(leaf);
    this.map = this.addChild(new MapView(context, this.contentEl));
  }

  getViewType(): string {
    return MAP_VIEW;
  }

  getDisplayText(): string {
    return 'Course map';
  }

  get currentTopic(): string | undefined {
    return this.map.currentTopic;
  }

  override getState(): Record<string, unknown> {
    return { ...this.map.request };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    void this.map.show({ ...(state as MapRequest) });
    await super.setState(state, result);
  }

  override onResize(): void {
    this.map.onResize();
  }

  override onPaneMenu(menu: Menu, source: string): void {
    super.onPaneMenu(menu, source);
    const { scope = {}, surroundings } = this.map.request;
    const exportIt = () => new ExportDialog(this.context, scope).open();
    const suggest = () => new SuggestDialog(this.context, scope).open();
    const place = () => findMyLevel(this.context, scope);
    if (surroundings) return;
    menu.addItem((item) => item.setTitle(FIND_LEVEL.name).setIcon(FIND_LEVEL.icon).onClick(place));
    menu.addItem((item) => item.setTitle('Suggest prerequisites').setIcon('lightbulb').onClick(suggest));
    menu.addItem((item) => item.setTitle('Export roadmap').setIcon('share').onClick(exportIt));
  }
}
