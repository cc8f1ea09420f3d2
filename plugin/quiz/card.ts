// One question, in a quiz or in a review: ask, reveal, right or wrong.
import { type Component, setIcon } from 'obsidian';
import type { AskedQuestion, QuizMove, QuizPage } from '../../bridge/core';
import type { Context } from '../context';
import { addButton, addKey } from '../ui/controls';
import { drawMarkdown } from '../ui/markdown';
import { addLink, editNote, namesNote } from '../ui/note-link';
import type { KeyAction, Stage } from '../ui/stage';

export const QUESTION_KEYS = [' ', 'Enter', 'ArrowLeft', 'ArrowRight', ...'nyxeu123456789'];
/** A longer quiz has only its count. */
const MOST_MARKS = 20;

/** What the tab around a question adds to it. */
export interface Surroundings {
  /** Its own buttons in the bar. */
  addOptions: (el: HTMLElement) => void;
  /** For the footer until the first move: what was done before, and what that shows. */
  earlier?: { subject: unknown; draw: (el: HTMLElement) => void };
}

export class QuestionCard {
  private shown?: { page: QuizPage; question: AskedQuestion; around: Surroundings };
  /** Kept here, so that revealing and ticking never wait for the core. */
  private isRevealed = false;
  private ticked: number[] = [];
  private answerEl?: HTMLElement;
  private optionEls: HTMLButtonElement[] = [];

  constructor(
    private readonly context: Context,
    private readonly stage: Stage,
    private readonly make: (move: QuizMove, turn: number) => Promise<void>,
  ) {}

  show(page: QuizPage, question: AskedQuestion, around: Surroundings): void {
    if (page.turn !== this.shown?.page.turn) [this.isRevealed, this.ticked] = [false, []];
    this.shown = { page, question, around };
    const { stage, ticked } = this;
    const isRevealed = this.isRevealed || question.verdict !== null;
    const wasHidden = this.answerEl?.hidden;
    stage.show('question', [question.path, question.line, question.detail], () => {
      stage.top([page.marks, question.path, question.line, question.can_set_aside], (el) => {
        drawMarks(el, page);
        const optionsEl = el.createDiv('palee-review-options');
        if (question.can_set_aside)
          addButton(optionsEl, 'Set aside', () => this.move('set_aside'), 'palee-quiet');
        around.addOptions(optionsEl);
      });
      stage.body({ ...question, verdict: null, can_set_aside: null }, (el, owner) =>
        this.drawBody(el, question, owner),
      );
      this.markOptions(question);
      if (this.answerEl) this.answerEl.hidden = !isRevealed;
      stage.footer([page.turn, question, isRevealed, ticked.length > 0, around.earlier?.subject], (el) => {
        if (!page.last_move) around.earlier?.draw(el);
        this.drawFooter(el, page, question);
      });
    });
    if (isRevealed && wasHidden) this.scrollToAnswer();
  }

  /** Undefined if the key means nothing now. */
  actionOf(key: string): KeyAction {
    if (!this.shown) return undefined;
    const { page, question } = this.shown;
    const option = Number(key) - 1;
    if (key === 'e') return () => this.openNote(question);
    if (key === 'u' && page.last_move) return () => this.move('undo');
    if (key === 'x' && question.can_set_aside) return () => this.move('set_aside');
    if (key === ' ' || key === 'Enter') return this.mainAction(question)?.act;
    if (question.options[option] && !question.verdict) return () => this.choose(question, option);
    if (!this.isRevealed) return undefined;
    if (key === 'n' || key === 'ArrowLeft') return () => this.move('wrong');
    return key === 'y' || key === 'ArrowRight' ? () => this.move('right') : undefined;
  }

  private mainAction({ verdict, options, has_several_right }: AskedQuestion) {
    if (verdict) return { text: 'Go on', act: () => this.move('move_on') };
    if (has_several_right && this.ticked.length > 0)
      return { text: 'Check', act: () => this.move({ choose: this.ticked }) };
    if (options.length > 0 || this.isRevealed) return undefined;
    return { text: 'Show the answer', act: () => this.change(() => (this.isRevealed = true)) };
  }

  private async move(move: QuizMove): Promise<void> {
    if (this.shown) await this.make(move, this.shown.page.turn);
  }

  private change(change: () => unknown): void {
    change();
    if (this.shown) this.show(this.shown.page, this.shown.question, this.shown.around);
  }

  private async choose(question: AskedQuestion, option: number): Promise<void> {
    if (!question.has_several_right) return this.move({ choose: [option] });
    const others = this.ticked.filter((ticked) => ticked !== option);
    this.change(() => (this.ticked = this.ticked.includes(option) ? others : [...others, option]));
  }

  private openNote({ path, line }: AskedQuestion): void {
    void editNote(this.context.app, path, line);
  }

  /** A long question must not leave the answer out of sight, nor a long answer push its own beginning out. */
  private scrollToAnswer(): void {
    this.answerEl?.querySelector('.palee-reveal-start')?.scrollIntoView({ block: 'nearest' });
  }

  private drawBody(el: HTMLElement, question: AskedQuestion, owner: Component): void {
    const { path, title, section, text, answer, options } = question;
    const draw = (parent: HTMLElement, markdown: string) =>
      drawMarkdown(this.context.app, parent, markdown, path, owner);
    const detailEl = el.createDiv('palee-review-detail mod-spread');
    const place = section ? `${title} › ${section}` : title;
    const link = addLink(detailEl, place, () => this.openNote(question));
    namesNote(link, path);
    detailEl.createSpan({ text: question.detail });
    draw(el.createDiv({ cls: 'palee-question-text', attr: { role: 'status' } }), text);

    const optionsEl = el.createDiv({
      cls: 'palee-options',
      attr: { role: 'group', 'aria-label': 'Options' },
    });
    this.optionEls = options.map((option, number) => {
      const button = addButton(optionsEl, '', () => this.choose(question, number), 'palee-option');
      button.createSpan('palee-option-mark');
      draw(button.createDiv(), option.text);
      return button;
    });

    const answerEl = (this.answerEl = el.createDiv('palee-reveal'));
    if (answer || options.length === 0) answerEl.createDiv('palee-reveal-start');
    if (answer) draw(answerEl.createDiv(), answer);
    else if (options.length === 0) {
      const emptyEl = answerEl.createDiv({
        cls: 'palee-reveal-missing',
        text: 'The note has no answer to this yet. ',
      });
      addLink(emptyEl, 'Write one', () => this.openNote(question));
    }
    if (question.is_cut_short) addLink(answerEl, 'Open the note for the rest', () => this.openNote(question));
  }

  private markOptions({ options, verdict, has_several_right }: AskedQuestion): void {
    for (const [number, button] of this.optionEls.entries()) {
      const isChosen = (verdict?.chosen ?? this.ticked).includes(number);
      const isRight = options[number]?.is_right;
      const judged = verdict && (isRight ? 'right' : isChosen ? 'wrong' : null);
      button.disabled = verdict !== null;
      button.setAttrs({
        'aria-pressed': isChosen || has_several_right ? String(isChosen) : null,
        'data-judged': judged,
      });
      const markEl = button.find('.palee-option-mark');
      markEl.setText(judged ? '' : String(number + 1));
      markEl.setAttr('aria-label', judged);
      if (judged) setIcon(markEl, isRight ? 'check' : 'x');
    }
  }

  private drawFooter(el: HTMLElement, page: QuizPage, question: AskedQuestion): void {
    const { verdict, options, has_several_right } = question;
    const main = this.mainAction(question);
    const undo = () => void this.move('undo');
    if (verdict) {
      const lineEl = el.createDiv({ cls: 'palee-review-last', attr: { role: 'status' } });
      const [text, judged] = verdict.is_right ? ['Right', 'right'] : ['Not quite', 'wrong'];
      lineEl.createSpan({ cls: 'palee-review-question', text, attr: { 'data-judged': judged } });
      addLink(lineEl, 'Undo', undo);
    } else drawLastMove(el, page, undo);
    const actionsEl = el.createDiv('palee-review-actions palee-question-actions');
    if (main) return addKey(addButton(actionsEl, main.text, main.act, 'mod-cta'), 'Space');
    if (options.length > 0)
      return void actionsEl.createSpan({
        text: has_several_right ? 'Choose all that are right.' : 'Choose one.',
      });
    addKey(
      addButton(actionsEl, 'Wrong', () => this.move('wrong'), 'palee-verdict'),
      'N',
    );
    addKey(
      addButton(actionsEl, 'Right', () => this.move('right'), 'palee-verdict mod-right'),
      'Y',
    );
  }
}

export function drawMarks(el: HTMLElement, { marks }: QuizPage): void {
  if (marks.length > MOST_MARKS) return;
  const marksEl = el.createDiv({ cls: 'palee-marks', attr: { 'aria-hidden': true } });
  for (const mark of marks) marksEl.createSpan({ attr: { 'data-mark': mark } });
}

export function drawLastMove(parent: HTMLElement, { last_move }: QuizPage, undo: () => unknown): void {
  if (!last_move) return;
  const el = parent.createDiv({ cls: 'palee-review-last', attr: { role: 'status' } });
  el.createSpan({ text: last_move });
  addLink(el, 'Undo', undo);
}
