// The plugin's entry point. It only registers things; the core starts once the workspace is ready.
import { Plugin } from 'obsidian';
import { registerAdopt, registerUntrack, UNTRACK_ACTION } from './adopt';
import { type Context, createContext, createRegistry } from './context';
import { COURSE_ACTIONS, registerCourse, startCourse, welcome } from './course';
import { registerFind } from './find';
import { registerPlacement } from './placement';
import { QUIZ_ACTION, registerQuiz } from './quiz';
import { registerRoadmap } from './roadmap';
import { registerSession } from './session';
import { PaleeSettingTab } from './settings/tab';
import { registerStudy, STUDY_ACTIONS } from './study';
import { registerBookkeeping } from './ui/bookkeeping';
import { registerDoubleClickGuard } from './ui/double-click';
import { showFailure } from './ui/notices';
import { registerPagePreviews } from './ui/page-preview';
import { registerTopicActions } from './ui/topic-actions';
import { registerUndo } from './undo';
import { registerValidate } from './validate';

const TOPIC_ACTIONS = [...STUDY_ACTIONS, QUIZ_ACTION, ...COURSE_ACTIONS, UNTRACK_ACTION];

/** Menu items and groups of settings appear in this order. */
const FEATURES = [
  registerAdopt,
  registerRoadmap,
  registerTopicActions,
  registerStudy,
  registerPlacement,
  registerQuiz,
  registerSession,
  registerCourse,
  registerFind,
  registerUndo,
  registerUntrack,
  registerValidate,
  registerBookkeeping,
  registerPagePreviews,
  registerDoubleClickGuard,
];

export default class PaleePlugin extends Plugin {
  private readonly context: Context = createContext(
    this,
    { topicActions: TOPIC_ACTIONS, startCourse: (name) => startCourse(this.context, name) },
    (thrown) => showFailure(this.app, thrown),
  );
  /** For the tests and the benchmark. */
  readonly core = this.context.core;

  override onload(): void {
    const tab = new PaleeSettingTab(this, this.context.settings);
    const registry = createRegistry(this, (group) => tab.addGroup(group));
    for (const register of FEATURES) register(this.context, registry);
    this.addSettingTab(tab);
  }

  override onUserEnable(): void {
    void welcome(this.context);
  }

  override onExternalSettingsChange(): Promise<void> {
    return this.context.settings.reload();
  }
}
