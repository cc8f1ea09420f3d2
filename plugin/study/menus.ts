// What the file menus offer for a topic, a folder of topics, and a selection.
import { type TAbstractFile, TFolder } from 'obsidian';
import type PaleePlugin from '../main';
import { type AddItem, isTracked, onFileMenu } from '../ui/file-menu';
import { assessTopic, markKnown, openToday, reviewTopic, setPaused, startSession } from './actions';
import { ICONS } from './view-types';

export function registerMenus(plugin: PaleePlugin): void {
  onFileMenu(plugin, (add, chosen) => fillMenu(plugin, add, chosen));
}

function fillMenu(plugin: PaleePlugin, add: AddItem, chosen: TAbstractFile[]): void {
  const files = chosen.filter((file) => isTracked(plugin, file));
  const [first] = files;
  if (!first) return;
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
  if (plugin.core.palee?.isSetAside(path)) add('Resume topic', 'play', () => setPaused(plugin, path, false));
  else add('Pause topic', 'pause', () => setPaused(plugin, path, true));
}
