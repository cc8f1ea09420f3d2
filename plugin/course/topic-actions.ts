// What this feature can do with a topic, for the palette, a note's menu and the map.
import type PaleePlugin from '../main';
import { GoalDialog } from './goal-dialog';
import { PrerequisitesDialog } from './prerequisites-dialog';

export interface TopicAction {
  name: string;
  icon: string;
  run: (plugin: PaleePlugin, path: string) => unknown;
}

export const LEARN: TopicAction = {
  name: 'Learn this',
  icon: 'flag',
  run: (plugin, path) => new GoalDialog(plugin, path).open(),
};

export const EDIT_PREREQUISITES: TopicAction = {
  name: 'Edit prerequisites',
  icon: 'workflow',
  run: (plugin, path) => new PrerequisitesDialog(plugin, path).open(),
};
