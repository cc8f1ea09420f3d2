// The part of a review that scrolls: the cues, the note, or a word between topics.
import { type Component, Keymap, MarkdownRenderer, setIcon } from 'obsidian';
import type { Card, RoundStep } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink } from '../../ui/note-link';
import { drawProblem } from '../../ui/problems';
import { addButton } from '../controls';

/** Beside the review, so that the grades stay in sight. A phone has no room for that, and opens a tab. */
export async function editNote({ app }: PaleePlugin, path: string): Promise<void> {
  const file = app.vault.getFileByPath(path);
  if (!file) return;
  const { workspace } = app;
  const open = workspace.getLeavesOfType('markdown').find((leaf) => leaf.getViewState().state?.file === path);
  await (open ?? workspace.getLeaf('split')).openFile(file, { active: true, state: { mode: 'source' } });
}

/** `owner` unloads whatever the note's Markdown starts. */
export function drawPage(plugin: PaleePlugin, el: HTMLElement, step: RoundStep, owner: Component): void {
  switch (step.kind) {
    case 'recall':
      return drawCues(el, step.card);
    case 'grade':
      return drawNote(plugin, el, step.card, owner);
    case 'offer':
      return drawMessage(el, 'gauge', `Have you mastered ${step.topic.title}?`, [
        'Four quick questions will tell.',
        step.unlocks,
      ]);
    case 'done':
      return step.skipped
        ? drawMessage(el, 'skip-forward', 'That was the last one', [step.skipped])
        : drawMessage(el, 'circle-check', step.summary, [step.outlook]);
    case 'failed':
      return drawProblem(plugin.app, el, step.problem).setAttr('role', 'alert');
  }
}

function drawHeading(el: HTMLElement, { topic, detail }: Card): void {
  el.createDiv({ cls: 'palee-review-detail', text: detail });
  el.createEl('h1', { cls: 'palee-review-title', text: topic.title });
}

function drawCues(el: HTMLElement, card: Card): void {
  drawHeading(el, card);
  const text =
    card.cues.length > 0
      ? 'Before you look: what do you remember about each of these?'
      : 'Before you look: what do you remember? Say it in your own words.';
  el.createEl('p', { cls: 'palee-review-prompt', text });
  const cuesEl = el.createEl('ul', 'palee-cues');
  for (const { text, depth } of card.cues) {
    cuesEl
      .createEl('li', { text, attr: { 'data-depth': depth } })
      .setCssProps({ '--palee-depth': String(depth) });
  }
}

function drawNote(plugin: PaleePlugin, el: HTMLElement, card: Card, owner: Component): void {
  const { app } = plugin;
  const { path } = card.topic;
  drawHeading(el, card);
  if (card.is_stub) {
    const stubEl = el.createDiv('palee-review-stub');
    drawMessage(stubEl, 'pencil-line', 'This note is still empty', [
      'Study the topic, and write down what you learn in your own words. Your headings become the cues of later reviews.',
    ]);
    addButton(stubEl, 'Write notes', () => editNote(plugin, path), 'mod-cta');
    return;
  }
  const bodyEl = el.createDiv('markdown-rendered palee-review-note');
  void MarkdownRenderer.render(app, card.body, bodyEl, path, owner);
  bodyEl.on('click', 'a.internal-link', (event, link) => {
    event.preventDefault();
    void app.workspace.openLinkText(link.dataset.href ?? '', path, Keymap.isModEvent(event) || 'tab');
  });
  if (card.is_cut_short) addLink(el, 'Open the note for the rest', () => void editNote(plugin, path));
}

function drawMessage(parent: HTMLElement, icon: string, title: string, lines: (string | null)[]): void {
  const el = parent.createDiv('palee-review-message');
  setIcon(el.createDiv('palee-review-icon'), icon);
  el.createEl('h2', { text: title });
  for (const text of lines) if (text) el.createEl('p', { text });
}
