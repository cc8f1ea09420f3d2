// What the map's panel and menu offer for a topic.
import type { Menu } from 'obsidian';
import type { TopicState } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { assessTopic, reviewTopic } from '../../study/actions';
import { openNote } from '../../ui/note-link';
import { EDIT_PREREQUISITES, LEARN, type TopicAction } from '../topic-actions';

const OPEN: TopicAction = { name: 'Open', icon: 'file-text', run: ({ app }, path) => openNote(app, path) };
const REVIEW: TopicAction = { name: 'Review', icon: 'repeat', run: reviewTopic };
const ASSESS: TopicAction = { name: 'Assess', icon: 'gauge', run: assessTopic };
export const ACTIONS = [OPEN, REVIEW, ASSESS, LEARN, EDIT_PREREQUISITES];

export function mainAction(state: TopicState): TopicAction {
  return state === 'locked' ? LEARN : state === 'due' ? REVIEW : OPEN;
}

export function addTopicActions(plugin: PaleePlugin, menu: Menu, path: string): void {
  for (const { name, icon, run } of ACTIONS) {
    menu.addItem((item) =>
      item
        .setTitle(name)
        .setIcon(icon)
        .onClick(() => run(plugin, path)),
    );
  }
}
