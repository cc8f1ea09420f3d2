// Turns the list of topic actions into commands and menu items.
import { Menu } from 'obsidian';
import type { Context, Registry, TopicAction } from '../context';
import { currentTopic } from './current-topic';
import { addMenuItem, onFileMenu, onlyTopic } from './file-menu';
import { openNote } from './note-link';
import { TopicPicker } from './topic-picker';

export function actionsFor(context: Context, path: string): TopicAction[] {
  return context.topicActions.filter(({ appliesTo }) => appliesTo?.(context, path) ?? true);
}

/** A topic's menu in one of PALEE's own views. `onChoose` runs first, such as to close a dialog. */
export function topicMenu(context: Context, path: string, onChoose?: () => void): Menu {
  const menu = new Menu();
  addMenuItem(menu, 'Open note', 'file-text', (event) => {
    onChoose?.();
    return openNote(context.app, path, { event });
  });
  for (const { name, icon, run } of actionsFor(context, path)) {
    addMenuItem(menu, name, icon, () => {
      onChoose?.();
      return run(context, path);
    });
  }
  return menu;
}

export function addTopicCommand(context: Context, registry: Registry, action: TopicAction): void {
  const { id, name, commandName = name, icon, pickerPrompt, appliesTo = () => true, run } = action;
  const pickTopic = (prompt: string) =>
    new TopicPicker(context, prompt, {
      admits: ({ path }) => appliesTo(context, path),
      onChoose: ({ path }) => void run(context, path),
    }).open();
  registry.addCommand({
    id,
    name: commandName,
    icon,
    checkCallback: (checking) => {
      const path = currentTopic(context);
      if (path !== undefined && appliesTo(context, path)) {
        if (!checking) run(context, path);
        return true;
      }
      if (pickerPrompt && !checking) pickTopic(pickerPrompt);
      return pickerPrompt !== undefined;
    },
  });
}

export function registerTopicActions(context: Context, registry: Registry): void {
  for (const action of context.topicActions) addTopicCommand(context, registry, action);
  onFileMenu(context, (add, chosen) => {
    const path = onlyTopic(context, chosen);
    if (path === undefined) return;
    for (const { name, icon, run } of actionsFor(context, path)) add(name, icon, () => run(context, path));
  });
}
