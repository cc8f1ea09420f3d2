// A suggestion of two lines, in Obsidian's own markup.
import { setIcon } from 'obsidian';
import type { TopicLabel } from '../../bridge/core';
import { namesNote } from './note-link';

export function drawSuggestion(el: HTMLElement, title: string, note: string, icon?: string): void {
  el.addClass('mod-complex');
  const content = el.createDiv('suggestion-content');
  content.createDiv({ cls: 'suggestion-title', text: title });
  content.createDiv({ cls: 'suggestion-note', text: note });
  if (icon) setIcon(el.createDiv('suggestion-aux').createSpan('suggestion-flair'), icon);
}

export function drawTopicSuggestion(el: HTMLElement, { title, path }: TopicLabel): void {
  namesNote(el, path).addClass('palee-topic-suggestion');
  drawSuggestion(el, title, path);
}
