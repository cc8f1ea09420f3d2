// The topic that is asked about, with its questions or its cues.
import type { Component } from 'obsidian';
import type { Ask } from '../../bridge/core';
import type { Context } from '../context';
import { drawCueList } from '../ui/cues';
import { drawMarkdown } from '../ui/markdown';
import { addLink, editNote } from '../ui/note-link';

/** `owner` unloads whatever the Markdown starts. */
export function drawAsk(
  { app }: Context,
  el: HTMLElement,
  ask: Ask,
  position: string,
  owner: Component,
): void {
  const draw = (parent: HTMLElement, markdown: string) =>
    drawMarkdown(app, parent, markdown, ask.path, owner);
  const detailEl = el.createDiv('palee-review-detail mod-spread');
  detailEl.createSpan({ text: position, attr: { role: 'status' } });
  addLink(detailEl, 'Open the note', () => void editNote(app, ask.path));
  el.createEl('h1', { cls: 'palee-review-title', text: ask.title });
  el.createEl('p', { cls: 'palee-review-prompt', text: ask.prompt });
  drawCueList(el, ask.cues);
  for (const { text, answer, options } of ask.questions) {
    const questionEl = el.createDiv('palee-sample');
    draw(questionEl.createDiv(), text);
    const optionsEl = questionEl.createEl('ol');
    for (const option of options) draw(optionsEl.createEl('li'), option.text);
    const answers = [...options.filter((option) => option.is_right).map((option) => option.text), answer];
    if (!answers.some(Boolean)) continue;
    const answerEl = questionEl.createEl('details');
    answerEl.createEl('summary', { text: 'Answer' });
    for (const markdown of answers.filter(Boolean)) draw(answerEl.createDiv(), markdown);
  }
}
