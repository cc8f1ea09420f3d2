// The side view that a learner opens each day.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type { Context } from '../../context';
import { SESSION_ICON, SessionPanel, startSession } from '../../session';
import { TopicPicker } from '../../ui/topic-picker';
import { createViewScope } from '../../ui/view-scope';
import { openProgress } from '../actions';
import { addIconButton } from '../../ui/controls';
import { dayNamer } from '../../ui/days';
import { chosenScope } from '../chosen-scope';
import { ExamDialog } from '../exam/dialog';
import { NARROW, ScopePicker } from '../scope-picker';
import { SESSION_PROMPT } from '../topic-actions';
import { ICONS, TODAY_VIEW } from '../view-types';
import { TodayPanel } from './panel';

function chooseSessionTopic(context: Context): void {
  const onChoose = ({ path }: { path: string }) => void startSession(context, path);
  new TopicPicker(context, SESSION_PROMPT, { onChoose }).open();
}

export class TodayView extends ItemView {
  override icon = ICONS.today;
  override scope = createViewScope(this);

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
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
    const { context } = this;
    const el = this.contentEl.createDiv('palee-today-view');
    const headerEl = el.createDiv('palee-today-header');
    const dateEl = headerEl.createDiv('palee-today-date');
    const date = dayNamer({ weekday: 'long', day: 'numeric', month: 'short' });
    const showDate = () => {
      const day = context.core.palee?.day();
      dateEl.setText(day ? date(day) : '');
    };
    showDate();
    context.changes.watch(this, showDate);
    addIconButton(headerEl, ICONS.narrow, NARROW, () => new ScopePicker(context).open());
    addIconButton(headerEl, SESSION_ICON, 'Start a study session', () => chooseSessionTopic(context));
    addIconButton(headerEl, ICONS.exam, 'Set an exam', () =>
      new ExamDialog(context, { scope: chosenScope(context) }).open(),
    );
    addIconButton(headerEl, ICONS.progress, 'Open progress', () => openProgress(context));
    const sessions = new SessionPanel(context, el);
    // Today asks first and so updates the index, from which the session's topic gets its title.
    this.addChild(new TodayPanel(context, el.createDiv()));
    this.addChild(sessions);
    return Promise.resolve();
  }
}
