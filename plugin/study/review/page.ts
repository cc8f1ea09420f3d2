// The part of a review that scrolls: the cues, the note, or a word between topics.
import type { Component } from 'obsidian';
import type { QuizPage, ReviewSheet, RoundPage } from '../../../bridge/core';
import type { Context } from '../../context';
import { drawReread } from '../../quiz';
import { drawCueList } from '../../ui/cues';
import { drawMarkdown } from '../../ui/markdown';
import { addLink, editNote, namesNote } from '../../ui/note-link';
import { drawMessage } from '../../ui/stage';
import { drawProblem } from '../../ui/problems';
import { addButton } from '../../ui/controls';
import { drawFindings, headingOf } from '../stuck/diagnosis';
import { ICONS } from '../view-types';

/** `owner` unloads whatever the note's Markdown starts. */
export function drawPage(
  context: Context,
  el: HTMLElement,
  { step, questions }: RoundPage,
  owner: Component,
): void {
  switch (step.kind) {
    case 'recall':
      return drawCues(el, step.sheet);
    case 'grade':
      return drawNote(context, el, step.sheet, questions, owner);
    case 'offer':
      return drawMessage(el, 'gauge', `Have you mastered ${step.topic.title}?`, [
        'Four quick questions will tell.',
        step.unlocks,
      ]);
    case 'stuck':
      drawMessage(el, ICONS.stuck, headingOf(step.report), [step.report.diagnosis]);
      return drawFindings(context, el, step.report);
    case 'done':
      return step.skipped
        ? drawMessage(el, 'skip-forward', 'That was the last one', [step.skipped])
        : drawMessage(el, 'circle-check', step.summary, [step.outlook]);
    case 'failed':
      return drawProblem(context.app, el, step.problem).setAttr('role', 'alert');
  }
}

function drawHeading(el: HTMLElement, { topic, detail }: ReviewSheet, coverage?: string): void {
  el.createDiv({ cls: 'palee-review-detail mod-spread', text: detail }).createSpan({ text: coverage });
  namesNote(el.createEl('h1', { cls: 'palee-review-title', text: topic.title }), topic.path);
}

function drawCues(el: HTMLElement, sheet: ReviewSheet): void {
  drawHeading(el, sheet);
  const text =
    sheet.cues.length > 0
      ? 'Before you look: what do you remember about each of these?'
      : 'Before you look: what do you remember? Say it in your own words.';
  el.createEl('p', { cls: 'palee-review-prompt', text });
  drawCueList(el, sheet.cues);
}

function drawNote(
  context: Context,
  el: HTMLElement,
  sheet: ReviewSheet,
  questions: QuizPage | null,
  owner: Component,
): void {
  const { app } = context;
  const { path } = sheet.topic;
  drawHeading(el, sheet, questions?.result.coverage);
  drawReread(context, el, questions?.result.reread ?? [], false);
  if (sheet.is_stub) {
    const stubEl = el.createDiv('palee-review-stub');
    drawMessage(stubEl, 'pencil-line', 'This note is still empty', [
      'Study the topic, and write down what you learn in your own words. Later reviews ask the questions that you write, or else your headings and bold terms.',
    ]);
    addButton(stubEl, 'Write notes', () => editNote(app, path), 'mod-cta');
    return;
  }
  drawMarkdown(app, el.createDiv(), sheet.body, path, owner);
  if (sheet.is_cut_short) addLink(el, 'Open the note for the rest', () => void editNote(app, path));
}
