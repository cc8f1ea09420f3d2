// PALEE's section in the menu of a file, a folder or a selection.
import { type Menu, type TAbstractFile, TFolder, type UserEvent } from 'obsidian';
import type { Scope } from '../../bridge/core';
import type { Context } from '../context';

export type AddItem = (title: string, icon: string, act: () => unknown) => void;

export function addMenuItem(
  menu: Menu,
  title: string,
  icon: string,
  act: (event: UserEvent) => unknown,
): void {
  menu.addItem((item) => item.setSection('palee').setTitle(title).setIcon(icon).onClick(act));
}

export function onFileMenu(
  { app: { workspace }, lifetime }: Context,
  fill: (add: AddItem, chosen: TAbstractFile[]) => void,
): void {
  const fillMenu = (menu: Menu, chosen: TAbstractFile[]) =>
    fill((...item) => addMenuItem(menu, ...item), chosen);
  lifetime.registerEvent(workspace.on('file-menu', (menu, file) => fillMenu(menu, [file])));
  lifetime.registerEvent(workspace.on('files-menu', fillMenu));
}

/** The folder, if the menu is for one folder and nothing else. */
export function onlyFolder([first, ...others]: TAbstractFile[]): TFolder | undefined {
  return first instanceof TFolder && others.length === 0 ? first : undefined;
}

/** Undefined unless all are folders. */
export function scopeOfFolders(chosen: TAbstractFile[]): Scope | undefined {
  if (chosen.length === 0 || !chosen.every((file) => file instanceof TFolder)) return undefined;
  return chosen.some((folder) => folder.isRoot()) ? {} : { folder: chosen.map(({ path }) => path) };
}

/** The topic's path, if the menu is for one topic and nothing else. */
export function onlyTopic({ core }: Context, [first, ...others]: TAbstractFile[]): string | undefined {
  return first && others.length === 0 ? core.palee?.topicAt(first.path)?.path : undefined;
}

/** The topics, and the folders that hold one. Empty for one topic alone, whose menu has the topic actions. */
export function trackedAmong(context: Context, chosen: TAbstractFile[]): TAbstractFile[] {
  if (onlyTopic(context, chosen) !== undefined) return [];
  const { palee } = context.core;
  return chosen.filter((file) =>
    file instanceof TFolder ? palee?.hasTopics(file.path) : palee?.topicAt(file.path),
  );
}
