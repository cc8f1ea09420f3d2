// What the file menus offer for a folder of topics and for a selection.
import type { Context } from '../context';
import { onFileMenu, onlyFolder, scopeOfFolders, trackedAmong } from '../ui/file-menu';
import { markKnown, openToday, setStatus } from './actions';
import { ExamDialog } from './exam/dialog';
import { ICONS, STATUS_CHANGES } from './view-types';

export function registerMenus(context: Context): void {
  onFileMenu(context, (add, chosen) => {
    const tracked = trackedAmong(context, chosen);
    const paths = tracked.map(({ path }) => path);
    if (paths.length === 0) return;
    const scope = scopeOfFolders(tracked);
    if (scope)
      add(tracked.length > 1 ? 'Study these folders' : 'Study this folder', ICONS.today, () =>
        openToday(context, scope),
      );
    if (scope)
      add('Set an exam', ICONS.exam, () =>
        new ExamDialog(context, { name: onlyFolder(chosen)?.name, scope }).open(),
      );
    add('I already know this', ICONS.known, () => markKnown(context, paths));
    for (const change of ['pause', 'skip', 'resume'] as const) {
      const { verb, icon } = STATUS_CHANGES[change];
      if (paths.some((path) => context.core.palee?.canSetStatus(path, change)))
        add(`${verb} these topics`, icon, () => setStatus(context, paths, change));
    }
  });
}
