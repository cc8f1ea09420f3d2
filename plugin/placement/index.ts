// Registers "Find my level".
import type { Context, Registry } from '../context';
import { CoursePicker, WHOLE_VAULT } from '../course';
import { onFileMenu, scopeOfFolders, trackedAmong } from '../ui/file-menu';
import { FIND_LEVEL, findMyLevel, PLACEMENT_VIEW } from '../ui/find-level';
import { PlacementView } from './view';

export function registerPlacement(context: Context, registry: Registry): void {
  registry.registerView(PLACEMENT_VIEW, (leaf) => new PlacementView(leaf, context));
  registry.addCommand({
    id: 'find-level',
    ...FIND_LEVEL,
    callback: () =>
      new CoursePicker(
        context,
        [WHOLE_VAULT],
        ({ request }) => void findMyLevel(context, request.scope ?? {}),
      ).open(),
  });
  onFileMenu(context, (add, chosen) => {
    const scope = scopeOfFolders(trackedAmong(context, chosen));
    if (scope) add(FIND_LEVEL.name, FIND_LEVEL.icon, () => findMyLevel(context, scope));
  });
}
