// Where finding starts: the palette, and the menu of a folder.
import { TFolder } from 'obsidian';
import type PaleePlugin from '../main';
import { CreateTopicDialog } from './create-dialog';
import { FindDialog } from './find-dialog';

const ICON = 'folder-search';

export function registerFind(plugin: PaleePlugin): void {
  plugin.addCommand({
    id: 'find-topic',
    name: 'Find topic',
    icon: ICON,
    callback: () => new FindDialog(plugin).open(),
  });
  plugin.addCommand({
    id: 'create-topic',
    name: 'Create topic',
    icon: 'folder-plus',
    callback: () => new CreateTopicDialog(plugin, '').open(),
  });
  plugin.registerEvent(
    plugin.app.workspace.on('file-menu', (menu, file) => {
      if (!(file instanceof TFolder) || !file.children.some((child) => child instanceof TFolder)) return;
      const search = { query: '', folder: file.isRoot() ? '' : file.path, visited: [] };
      menu.addItem((item) =>
        item
          .setSection('palee')
          .setTitle('Find topic in this folder')
          .setIcon(ICON)
          .onClick(() => new FindDialog(plugin, search).open()),
      );
    }),
  );
}
