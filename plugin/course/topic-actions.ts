// What shaping a course can do with one topic. An entry here appears in the palette and in every topic's menu.
import type { TopicAction } from '../context';
import { GoalDialog } from './goal-dialog';
import { MAP_ICON, openMap } from './map/open';
import { PrerequisitesDialog } from './prerequisites-dialog';

const pickerPrompt = 'Choose a topic';

export const COURSE_ACTIONS: TopicAction[] = [
  {
    id: 'learn-this',
    name: 'Learn this',
    icon: 'flag',
    pickerPrompt,
    button: { text: 'Learn this', mainFor: 'locked' },
    run: (context, path) => new GoalDialog(context, path).open(),
  },
  {
    id: 'edit-prerequisites',
    name: 'Edit prerequisites',
    icon: 'workflow',
    pickerPrompt,
    button: { text: 'Edit prerequisites' },
    run: (context, path) => new PrerequisitesDialog(context, path).open(),
  },
  {
    id: 'map-surroundings',
    name: 'Show surroundings on the map',
    icon: MAP_ICON,
    pickerPrompt,
    run: (context, near) => openMap(context, { surroundings: true, near }),
  },
];
