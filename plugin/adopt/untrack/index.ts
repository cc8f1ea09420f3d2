// Where "Stop tracking" starts: a topic's actions, the menu of a folder or a selection, and the palette.
import type { TAbstractFile } from 'obsidian';
import type { Context, Registry, TopicAction } from '../../context';
import { onFileMenu, trackedAmong } from '../../ui/file-menu';
import { FolderPicker } from '../../ui/folder-picker';
import { UntrackDialog } from './untrack-dialog';

export const UNTRACK_ACTION: TopicAction = {
  id: 'untrack-note',
  name: 'Stop tracking',
  commandName: 'Stop tracking current note',
  icon: 'circle-off',
  run: (context, path) => {
    const note = context.app.vault.getFileByPath(path);
    if (note) new UntrackDialog(context, [note]).open();
  },
};

export function registerUntrack(context: Context, registry: Registry): void {
  const { name, icon } = UNTRACK_ACTION;
  const open = (files: TAbstractFile[]) => new UntrackDialog(context, files).open();
  onFileMenu(context, (add, chosen) => {
    const files = trackedAmong(context, chosen);
    if (files.length > 0) add(name, icon, () => open(files));
  });
  registry.addCommand({
    id: 'untrack-folder',
    name: 'Stop tracking a folder',
    icon,
    callback: () =>
      new FolderPicker(context, 'Choose a folder to stop tracking', (folder) => open([folder])).open(),
  });
}
