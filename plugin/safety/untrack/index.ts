// Where "Stop tracking" starts: the file menus and the palette.
import type { TAbstractFile } from 'obsidian';
import type PaleePlugin from '../../main';
import { isTracked, onFileMenu } from '../../ui/file-menu';
import { FolderPicker } from '../../ui/folder-picker';
import { UntrackDialog } from './untrack-dialog';

const ICON = 'circle-off';

export function registerUntrack(plugin: PaleePlugin): void {
  const { app } = plugin;
  const open = (file: TAbstractFile) => new UntrackDialog(plugin, [file]).open();
  onFileMenu(plugin, (add, chosen) => {
    const files = chosen.filter((file) => isTracked(plugin, file));
    if (files.length > 0) add('Stop tracking', ICON, () => new UntrackDialog(plugin, files).open());
  });
  plugin.addCommand({
    id: 'untrack-note',
    name: 'Stop tracking current note',
    icon: ICON,
    checkCallback: (checking) => {
      const file = app.workspace.getActiveFile();
      if (!file || !isTracked(plugin, file)) return false;
      if (!checking) open(file);
      return true;
    },
  });
  plugin.addCommand({
    id: 'untrack-folder',
    name: 'Stop tracking a folder',
    icon: ICON,
    callback: () => new FolderPicker(app, 'Choose a folder to stop tracking', open).open(),
  });
}
