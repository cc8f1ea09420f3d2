// Asks for the folder to draft a roadmap from.
import type { Context } from '../context';
import { openImport } from '../roadmap';
import { FolderPicker } from '../ui/folder-picker';

export function chooseFolderToDraft(context: Context): void {
  new FolderPicker(context, 'Choose a folder to draft', ({ path }) => openImport(context, { folder: path }))
    .withRoot()
    .open();
}
