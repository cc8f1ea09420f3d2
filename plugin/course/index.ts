// Where shaping a course starts: the map, prerequisites, goals, drafts and exports, in the palette and menus.
import { TFolder, type Menu, type TAbstractFile } from 'obsidian';
import type { MapRequest } from '../../bridge/core';
import type PaleePlugin from '../main';
import { TopicPicker } from '../ui/topic-picker';
import { CoursePicker, WHOLE_VAULT } from './course-picker';
import { chooseFolderToDraft, DraftDialog } from './draft-dialog';
import { ExportDialog } from './export-dialog';
import { MAP_ICON, MAP_VIEW, MapView } from './map/view';
import { EDIT_PREREQUISITES, LEARN, type TopicAction } from './topic-actions';

/** Surroundings open beside the note, and anything else in a tab. Without a request, the map stays as it was. */
export async function openMap({ app: { workspace } }: PaleePlugin, request?: MapRequest): Promise<void> {
  const isBeside = request?.surroundings ?? false;
  const open = workspace
    .getLeavesOfType(MAP_VIEW)
    .find((leaf) => (leaf.getRoot() === workspace.rightSplit) === isBeside);
  const leaf = open ?? (isBeside ? workspace.getRightLeaf(false) : null) ?? workspace.getLeaf('tab');
  if (request || !open) await leaf.setViewState({ type: MAP_VIEW, state: { ...request }, active: true });
  await workspace.revealLeaf(leaf);
}

const SHOW_SURROUNDINGS: TopicAction = {
  name: 'Show surroundings on the map',
  icon: MAP_ICON,
  run: (plugin, near) => openMap(plugin, { surroundings: true, near }),
};
const TOPIC_ACTIONS = {
  'learn-this': LEARN,
  'edit-prerequisites': EDIT_PREREQUISITES,
  'map-surroundings': SHOW_SURROUNDINGS,
};
const DRAFT = { name: 'Draft roadmap from folder', icon: 'list-tree' };
const EXPORT = { name: 'Export roadmap', icon: 'share' };

/** On the open note if that is a topic, and otherwise on one that the learner picks. */
function runOnTopic(plugin: PaleePlugin, { run }: TopicAction): void {
  const path = plugin.app.workspace.getActiveFile()?.path;
  if (path && plugin.core.palee?.topicAt(path)) run(plugin, path);
  else
    new TopicPicker(plugin, 'Choose a topic', { onChoose: (topic) => void run(plugin, topic.path) }).open();
}

function addMenuItems(plugin: PaleePlugin, menu: Menu, file: TAbstractFile): void {
  const add = ({ name, icon }: { name: string; icon: string }, run: () => unknown) =>
    menu.addItem((item) => item.setSection('palee').setTitle(name).setIcon(icon).onClick(run));
  const hasTopics = plugin.core.palee?.hasTopics(file.path);
  if (file instanceof TFolder) {
    const scope = file.isRoot() ? {} : { folder: file.path };
    add(DRAFT, () => new DraftDialog(plugin, file).open());
    if (hasTopics) add({ name: 'Show on the map', icon: MAP_ICON }, () => openMap(plugin, { scope }));
    if (hasTopics) add(EXPORT, () => new ExportDialog(plugin, scope).open());
  } else if (hasTopics) {
    for (const action of Object.values(TOPIC_ACTIONS)) add(action, () => action.run(plugin, file.path));
  }
}

export function registerCourse(plugin: PaleePlugin): void {
  const { app } = plugin;
  plugin.registerView(MAP_VIEW, (leaf) => new MapView(leaf, plugin));
  plugin.addRibbonIcon(MAP_ICON, 'Open the map', () => openMap(plugin));
  plugin.addCommand({
    id: 'open-map',
    name: 'Open the map',
    icon: MAP_ICON,
    callback: () => openMap(plugin),
  });
  for (const [id, action] of Object.entries(TOPIC_ACTIONS)) {
    plugin.addCommand({
      id,
      name: action.name,
      icon: action.icon,
      callback: () => runOnTopic(plugin, action),
    });
  }
  plugin.addCommand({
    id: 'draft-roadmap',
    ...DRAFT,
    callback: () => chooseFolderToDraft(plugin),
  });
  plugin.addCommand({
    id: 'export-roadmap',
    ...EXPORT,
    callback: () =>
      new CoursePicker(plugin, [WHOLE_VAULT], ({ request }) =>
        new ExportDialog(plugin, request.scope).open(),
      ).open(),
  });
  plugin.registerEvent(app.workspace.on('file-menu', (menu, file) => addMenuItems(plugin, menu, file)));
}
