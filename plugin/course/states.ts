// How a topic's state is shown: by a word and a shape, so that colour is never the only sign.
import { setIcon } from 'obsidian';
import type { TopicState } from '../../bridge/core';

export const STATES: Record<TopicState, { label: string; icon: string }> = {
  mastered: { label: 'Mastered', icon: 'check' },
  due: { label: 'Due', icon: 'alarm-clock' },
  in_progress: { label: 'In progress', icon: 'contrast' },
  ready: { label: 'Ready', icon: 'play' },
  locked: { label: 'Locked', icon: 'lock' },
  paused: { label: 'Paused', icon: 'pause' },
  archived: { label: 'Archived', icon: 'archive' },
};

export function addStateIcon(parent: HTMLElement, state: TopicState): void {
  setIcon(parent.createSpan({ cls: 'palee-state-icon', attr: { 'data-state': state } }), STATES[state].icon);
}
