// Questions as links into their notes: what to reread, the weak ones, and those that are set aside.
import type { QuestionLink, Subject, TopicQuestions } from '../../bridge/core';
import type { Context } from '../context';
import { addBar, addButton } from '../ui/controls';
import { addLink, editNote, namesNote } from '../ui/note-link';
import { runChange } from '../ui/notices';
import { quizMe } from './start';

/** `leave` runs before anything is opened, such as to close a dialog. */
interface Place {
  context: Context;
  namesNotes: boolean;
  leave?: () => void;
}

function drawLinks(
  parent: HTMLElement,
  links: QuestionLink[],
  { context, namesNotes, leave }: Place,
): HTMLElement[] {
  const listEl = parent.createEl('ul', 'palee-question-links');
  return links.map(({ path, line, title, excerpt, detail }) => {
    const rowEl = namesNote(listEl.createEl('li'), path);
    const textEl = rowEl.createDiv();
    addLink(textEl, excerpt || `Line ${line}`, () => {
      leave?.();
      void editNote(context.app, path, line);
    });
    const text = [namesNotes && title, detail].filter(Boolean).join(' · ');
    if (text) textEl.createDiv({ cls: 'palee-aside', text });
    return rowEl;
  });
}

export function drawReread(
  context: Context,
  parent: HTMLElement,
  links: QuestionLink[],
  namesNotes: boolean,
): void {
  if (links.length === 0) return;
  const el = parent.createDiv('palee-reread');
  el.createDiv({ cls: 'palee-question-heading', text: 'To reread' });
  drawLinks(el, links, { context, namesNotes });
}

/** Of several topics, or of the one that `subject` names. */
export function drawWeakQuestions(
  context: Context,
  el: HTMLElement,
  links: QuestionLink[],
  subject: Subject,
  leave?: () => void,
): void {
  drawLinks(el, links, { context, namesNotes: subject.name === undefined, leave });
  if (links.some((link) => link.is_missed))
    addButton(el.createDiv('palee-question-buttons'), 'Drill the missed', () => {
      leave?.();
      return quizMe(context, subject, { only_missed: true });
    });
}

export function drawTopicQuestions(
  context: Context,
  el: HTMLElement,
  path: string,
  { summary, seen, total, weak, set_aside }: TopicQuestions,
  leave?: () => void,
): void {
  const place = { context, namesNotes: false, leave };
  el.addClass('palee-topic-questions');
  el.createDiv({ cls: 'palee-question-heading', text: summary });
  addBar(el, summary, total > 0 ? seen / total : 0);
  if (weak.length > 0) {
    el.createDiv({ cls: 'palee-question-heading', text: 'Weak questions' });
    drawLinks(el, weak, place);
  }
  if (set_aside.length > 0) {
    el.createDiv({ cls: 'palee-question-heading', text: 'Set aside' });
    const rowEls = drawLinks(el, set_aside, place);
    for (const [number, { id }] of set_aside.entries()) {
      const bringBack = async () => {
        await runChange(context, (palee) => palee.setQuestionAside(path, id, false));
        // A log in a hidden folder raises no event.
        context.changes.refresh();
      };
      addButton(rowEls[number] ?? el, 'Bring back', bringBack, 'palee-small');
    }
  }
  const buttonsEl = el.createDiv('palee-question-buttons');
  const addQuiz = (text: string, only_missed: boolean) =>
    addButton(buttonsEl, text, () => {
      leave?.();
      return quizMe(context, { name: path }, { only_missed });
    });
  if (total > 0) addQuiz('Quiz me', false);
  if (weak.some((link) => link.is_missed)) addQuiz('Drill the missed', true);
}
