// Where shaping a course starts: the map, prerequisites, goals, drafts and exports, in the palette and menus.
import type { Context, Registry } from '../context';
import { openImport } from '../roadmap';
import { onFileMenu, onlyFolder, scopeOfFolders, trackedAmong } from '../ui/file-menu';
import { CoursePicker, WHOLE_VAULT } from './course-picker';
import { chooseFolderToDraft } from './draft';
import { ExportDialog } from './export-dialog';
import { registerMapInBase } from './map/in-base';
import { MAP_ICON, MAP_VIEW, openMap } from './map/open';
import { MapTab } from './map/tab';
import { startCourse, startCourseIn } from './start';
import { SuggestDialog } from './suggest-dialog';

export { startCourse, welcome } from './start';
export { CoursePicker, WHOLE_VAULT };
export { MapCanvas } from './map/canvas';
export type { Look } from './map/drawing';
export { COURSE_ACTIONS } from './topic-actions';

const START = { name: 'Start a course', icon: 'sprout' };
const DRAFT = { name: 'Draft roadmap from folder', icon: 'list-tree' };
const SUGGEST = { name: 'Suggest prerequisites', icon: 'lightbulb' };
const EXPORT = { name: 'Export roadmap', icon: 'share' };

export function registerCourse(context: Context, registry: Registry): void {
  registry.registerView(MAP_VIEW, (leaf) => new MapTab(leaf, context));
  registerMapInBase(context, registry);
  registry.addRibbonIcon(MAP_ICON, 'Open the map', () => openMap(context));
  registry.addCommand({
    id: 'open-map',
    name: 'Open the map',
    icon: MAP_ICON,
    callback: () => openMap(context),
  });
  registry.addCommand({
    id: 'start-course',
    ...START,
    callback: () => startCourse(context),
  });
  registry.addCommand({
    id: 'suggest-prerequisites',
    ...SUGGEST,
    callback: () =>
      new CoursePicker(context, [WHOLE_VAULT], ({ request }) =>
        new SuggestDialog(context, request.scope).open(),
      ).open(),
  });
  registry.addCommand({
    id: 'draft-roadmap',
    ...DRAFT,
    callback: () => chooseFolderToDraft(context),
  });
  registry.addCommand({
    id: 'export-roadmap',
    ...EXPORT,
    callback: () =>
      new CoursePicker(context, [WHOLE_VAULT], ({ request }) =>
        new ExportDialog(context, request.scope).open(),
      ).open(),
  });
  onFileMenu(context, (add, chosen) => {
    const folder = onlyFolder(chosen);
    if (folder && context.core.palee?.canAdopt(folder.path, true) !== false) {
      add(START.name, START.icon, () => startCourseIn(context, folder.path));
      add(DRAFT.name, DRAFT.icon, () => openImport(context, { folder: folder.path }));
    }
    const scope = scopeOfFolders(trackedAmong(context, chosen));
    if (!scope) return;
    add('Show on the map', MAP_ICON, () => openMap(context, { scope }));
    add(EXPORT.name, EXPORT.icon, () => new ExportDialog(context, scope).open());
  });
}
