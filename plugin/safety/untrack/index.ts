// Where "Stop tracking" starts: the file menus and the palette.
import { TFolder, type Menu, type TAbstractFile } from 'obsidian';
import type PaleePlugin from '../../main';
import { FolderPicker } from '../../ui/folder-picker';
import { UntrackDialog } from './untrack-dialog';

const ICON = 'circle-off';

function isTracked({ core: { palee } }: PaleePlugin, file: TAbstractFile): boolean {
  if (!palee) return false;
  if (file instanceof TFolder) return palee.hasTopics(file.isRoot() ? '' : file.path);
  return palee.topicAt(file.path) !== undefined;
}

function addMenuItem(plugin: PaleePlugin, menu: Menu, chosen: TAbstractFile[]): void {
  const files = chosen.filter((file) => isTracked(plugin, file));
  if (files.length === 0) return;
  menu.addItem((item) =>
    item
      .setSection('palee')
      .setTitle('Stop tracking')
      .setIcon(ICON)
      .onClick(() => new UntrackDialog(plugin, files).open()),
  );
}

export function registerUntrack(plugin: PaleePlugin): void {
  const { app } = plugin;
  const open = (file: TAbstractFile) => new UntrackDialog(plugin, [file]).open();
  plugin.registerEvent(app.workspace.on('file-menu', (menu, file) => addMenuItem(plugin, menu, [file])));
  plugin.registerEvent(app.workspace.on('files-menu', (menu, files) => addMenuItem(plugin, menu, files)));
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
