// The side view that a learner opens each day.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type PaleePlugin from '../../main';
import { TopicPicker } from '../../ui/topic-picker';
import { openProgress, startSession } from '../actions';
import { addIconButton } from '../controls';
import { NARROW, ScopePicker } from '../scope-picker';
import { SessionPanel } from '../session/panel';
import { ICONS, TODAY_VIEW } from '../view-types';
import { TodayPanel } from './panel';

export function chooseSessionTopic(plugin: PaleePlugin): void {
  const onChoose = ({ path }: { path: string }) => void startSession(plugin, path);
  new TopicPicker(plugin, 'Choose the topic of the session', { onChoose }).open();
}

export class TodayView extends ItemView {
  override icon = ICONS.today;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly plugin: PaleePlugin,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return TODAY_VIEW;
  }

  getDisplayText(): string {
    return 'Today';
  }

  override onOpen(): Promise<void> {
    const { plugin } = this;
    const el = this.contentEl.createDiv('palee-today-view');
    const headerEl = el.createDiv('palee-today-header');
    const dateEl = headerEl.createDiv('palee-today-date');
    const showDate = () =>
      dateEl.setText(
        new Date().toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'short' }),
      );
    showDate();
    plugin.changes.watch(this, showDate);
    addIconButton(headerEl, ICONS.narrow, NARROW, () => new ScopePicker(plugin).open());
    addIconButton(headerEl, ICONS.session, 'Start a study session', () => chooseSessionTopic(plugin));
    addIconButton(headerEl, ICONS.progress, 'Open progress', () => openProgress(plugin));
    const sessionEl = el.createDiv();
    // In this order, so that the index which names a session's topic is current.
    this.addChild(new TodayPanel(plugin, el.createDiv()));
    this.addChild(new SessionPanel(plugin, sessionEl));
    return Promise.resolve();
  }
}
