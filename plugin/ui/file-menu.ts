// PALEE's section in the menu of a file, a folder or a selection.
import { type Menu, type TAbstractFile, TFolder } from 'obsidian';
import type PaleePlugin from '../main';

export type AddItem = (title: string, icon: string, act: () => unknown) => void;

export function onFileMenu(plugin: PaleePlugin, fill: (add: AddItem, chosen: TAbstractFile[]) => void): void {
  const { workspace } = plugin.app;
  const addTo =
    (menu: Menu): AddItem =>
    (title, icon, act) =>
      menu.addItem((item) => item.setSection('palee').setTitle(title).setIcon(icon).onClick(act));
  plugin.registerEvent(workspace.on('file-menu', (menu, file) => fill(addTo(menu), [file])));
  plugin.registerEvent(workspace.on('files-menu', (menu, files) => fill(addTo(menu), files)));
}

/** Whether the note is a topic or the folder holds one, as of the last refresh. */
export function isTracked({ core: { palee } }: PaleePlugin, file: TAbstractFile): boolean {
  return Boolean(file instanceof TFolder ? palee?.hasTopics(file.path) : palee?.topicAt(file.path));
}
