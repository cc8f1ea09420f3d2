// The map as a view of a base.
import type { QueryController } from 'obsidian';
import type { Scope } from '../../../bridge/core';
import type { Context, Registry } from '../../context';
import { SelectionView } from '../../ui/base';
import { MAP_ICON, MAP_VIEW } from './open';
import { MapView } from './view';

class MapInBase extends SelectionView {
  readonly type = MAP_VIEW;
  private map?: MapView;

  constructor(
    controller: QueryController,
    parent: HTMLElement,
    private readonly context: Context,
  ) {
    super(controller, parent, 'palee-base-map');
  }

  protected showSelection(scope: Scope): void {
    // Not before, or it would first show the whole vault.
    this.map ??= this.addMap();
    void this.map.narrowTo(scope);
  }

  private addMap(): MapView {
    const map = this.addChild(new MapView(this.context, this.selectionEl));
    const observer = new ResizeObserver(() => map.onResize());
    observer.observe(this.selectionEl);
    this.register(() => observer.disconnect());
    return map;
  }
}

export function registerMapInBase(context: Context, registry: Registry): void {
  registry.registerBasesView(MAP_VIEW, {
    name: 'Course map',
    icon: MAP_ICON,
    factory: (controller, parent) => new MapInBase(controller, parent, context),
  });
}
