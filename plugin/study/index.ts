// Registers the study loop.
import type PaleePlugin from '../main';
import { openToday } from './actions';
import { registerChangeOfDay } from './change-of-day';
import { registerScopeUpkeep } from './chosen-scope';
import { registerCodeBlock } from './code-block';
import { registerCommands } from './commands';
import { registerMenus } from './menus';
import { ProgressView } from './progress/view';
import { ReviewView } from './review/view';
import { saveTypedNotes } from './session/notes-field';
import { registerStudySettings } from './settings';
import { registerDueCount } from './today/status-bar';
import { TodayView } from './today/view';
import { ICONS, PROGRESS_VIEW, REVIEW_VIEW, TODAY_VIEW } from './view-types';

export function registerStudy(plugin: PaleePlugin): void {
  plugin.registerView(TODAY_VIEW, (leaf) => new TodayView(leaf, plugin));
  plugin.registerView(REVIEW_VIEW, (leaf) => new ReviewView(leaf, plugin));
  plugin.registerView(PROGRESS_VIEW, (leaf) => new ProgressView(leaf, plugin));
  plugin.addRibbonIcon(ICONS.today, 'Open today', () => openToday(plugin));
  registerCommands(plugin);
  registerMenus(plugin);
  registerCodeBlock(plugin);
  registerDueCount(plugin);
  registerChangeOfDay(plugin);
  registerScopeUpkeep(plugin);
  registerStudySettings(plugin);
  plugin.core.onStop(() => void saveTypedNotes());
}
