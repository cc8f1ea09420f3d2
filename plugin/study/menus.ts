// What the file menus offer for a topic, a folder of topics, and a selection.
import { type Menu, type TAbstractFile, TFolder } from 'obsidian';
import type PaleePlugin from '../main';
import { assessTopic, markKnown, openToday, reviewTopic, setPaused, startSession } from './actions';
import { ICONS } from './view-types';

export function registerMenus(plugin: PaleePlugin): void {
  const { workspace } = plugin.app;
  plugin.registerEvent(workspace.on('file-menu', (menu, file) => fillMenu(plugin, menu, [file])));
  plugin.registerEvent(workspace.on('files-menu', (menu, files) => fillMenu(plugin, menu, files)));
}

function fillMenu(plugin: PaleePlugin, menu: Menu, chosen: TAbstractFile[]): void {
  const { palee } = plugin.core;
  if (!palee) return;
  const files = chosen.filter((file) =>
    file instanceof TFolder ? palee.hasTopics(file.path) : palee.topicAt(file.path),
  );
  const [first] = files;
  if (!first) return;
  const add = (title: string, icon: string, act: () => unknown) =>
    menu.addItem((item) => item.setSection('palee').setTitle(title).setIcon(icon).onClick(act));
  const { path } = first;
  const isOneTopic = chosen.length === 1 && !(first instanceof TFolder);
  if (isOneTopic) {
    add('Review now', ICONS.review, () => reviewTopic(plugin, path));
    add('Assess mastery', ICONS.assess, () => assessTopic(plugin, path));
  } else if (chosen.length === 1) {
    add('Study this folder', ICONS.today, () => openToday(plugin, path === '/' ? {} : { folder: path }));
  }
  const paths = files.map((file) => file.path);
  add('I already know this', ICONS.known, () => markKnown(plugin, paths));
  if (!isOneTopic) return;
  add('Start a study session', ICONS.session, () => startSession(plugin, path));
  if (palee.isSetAside(path)) add('Resume topic', 'play', () => setPaused(plugin, path, false));
  else add('Pause topic', 'pause', () => setPaused(plugin, path, true));
}
