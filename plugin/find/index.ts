// Where finding starts: the palette, and the menu of a folder.
import { TFolder } from 'obsidian';
import type { Context, Registry } from '../context';
import { onFileMenu, onlyFolder } from '../ui/file-menu';
import { CreateTopicDialog } from './create-dialog';
import { FindDialog } from './find-dialog';

const ICON = 'folder-search';

export function registerFind(context: Context, registry: Registry): void {
  registry.addCommand({
    id: 'find-topic',
    name: 'Find topic',
    icon: ICON,
    callback: () => new FindDialog(context).open(),
  });
  registry.addCommand({
    id: 'create-topic',
    name: 'Create topic',
    icon: 'folder-plus',
    callback: () => new CreateTopicDialog(context, '').open(),
  });
  onFileMenu(context, (add, chosen) => {
    const folder = onlyFolder(chosen);
    if (!folder?.children.some((child) => child instanceof TFolder)) return;
    const search = { query: '', folder: folder.path, visited: [] };
    add('Find topic in this folder', ICON, () => new FindDialog(context, search).open());
  });
}
