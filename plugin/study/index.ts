// Registers the study loop.
import type { Context, Registry } from '../context';
import { openToday, study } from './actions';
import { registerChangeOfDay } from './change-of-day';
import { registerScopeUpkeep } from './chosen-scope';
import { registerCodeBlock } from './code-block';
import { registerCommandLine } from './command-line';
import { registerCommands } from './commands';
import { registerFitting } from './fitting';
import { registerLinks } from './links';
import { registerMenus } from './menus';
import { ProgressView } from './progress/view';
import { ReviewView } from './review/view';
import { registerStudySettings } from './settings';
import { registerTodayInBase } from './today/in-base';
import { registerDueCount } from './today/status-bar';
import { TodayView } from './today/view';
import { ICONS, PROGRESS_VIEW, REVIEW_VIEW, TODAY_VIEW } from './view-types';

export { openToday, study };
export { STUDY_ACTIONS } from './topic-actions';

export function registerStudy(context: Context, registry: Registry): void {
  registry.registerView(TODAY_VIEW, (leaf) => new TodayView(leaf, context));
  registry.registerView(REVIEW_VIEW, (leaf) => new ReviewView(leaf, context));
  registry.registerView(PROGRESS_VIEW, (leaf) => new ProgressView(leaf, context));
  registry.addRibbonIcon(ICONS.today, 'Open today', () => openToday(context));
  registerCommands(context, registry);
  registerMenus(context);
  registerCodeBlock(context, registry);
  registerTodayInBase(context, registry);
  registerLinks(context, registry);
  registerCommandLine(context, registry);
  registerDueCount(context, registry);
  registerChangeOfDay(context);
  registerScopeUpkeep(context);
  registerFitting(context);
  registerStudySettings(context, registry);
}
