// Today as a view of a base.
import type { QueryController } from 'obsidian';
import type { Scope } from '../../../bridge/core';
import type { Context, Registry } from '../../context';
import { SelectionView } from '../../ui/base';
import { ICONS, TODAY_VIEW } from '../view-types';
import { TodayPanel } from './panel';

class TodayInBase extends SelectionView {
  readonly type = TODAY_VIEW;
  private panel?: TodayPanel;

  constructor(
    controller: QueryController,
    parent: HTMLElement,
    private readonly context: Context,
  ) {
    super(controller, parent, 'palee-base-today');
  }

  protected showSelection(scope: Scope): void {
    if (this.panel) this.panel.narrowTo(scope);
    else this.panel = this.addChild(new TodayPanel(this.context, this.selectionEl.createDiv(), scope));
  }
}

export function registerTodayInBase(context: Context, registry: Registry): void {
  registry.registerBasesView(TODAY_VIEW, {
    name: 'Today',
    icon: ICONS.today,
    factory: (controller, parent) => new TodayInBase(controller, parent, context),
  });
}
