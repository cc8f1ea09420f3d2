// The part of a review that stays within reach of the thumb: the grades, or the way on.
import type { Agreed, QuizResult, ReviewSheet, RoundPage } from '../../../bridge/core';
import type { Context } from '../../context';
import { drawLastMove } from '../../quiz';
import { addLink } from '../../ui/note-link';
import { formatNumber } from '../../ui/numbers';
import { openProgress } from '../actions';
import { addButton, addKey } from '../../ui/controls';
import { detourName } from '../stuck/diagnosis';
import type { ReviewFlow } from './flow';

export function drawFooter(context: Context, el: HTMLElement, page: RoundPage, flow: ReviewFlow): void {
  const { step } = page;
  if (page.questions?.last_move) drawLastMove(el, page.questions, () => flow.undo());
  else drawLast(el, page, flow);
  if (step.kind === 'grade') return drawGrades(el, step.sheet, step.agreed, page.questions?.result, flow);
  const actionsEl = el.createDiv('palee-review-actions');
  const add = (text: string, key: string, act: () => unknown, cls?: string) => {
    const button = addButton(actionsEl, text, act, cls);
    if (key) addKey(button, key);
  };
  if (step.kind === 'recall') add('Show the note', 'Space', () => flow.reveal(), 'mod-cta');
  if (step.kind === 'failed' && step.can_skip) add('Skip', 'S', () => flow.make('skip'));
  if (step.kind === 'offer') {
    add('Not yet', 'Space', () => flow.make('move_on'));
    add('Assess', 'A', () => flow.assess(), 'mod-cta');
  }
  if (step.kind === 'stuck') {
    const hasDetour = step.report.detour.length > 0;
    add(hasDetour ? 'Not now' : 'Go on', 'Space', () => flow.make('move_on'));
    if (hasDetour) add(detourName(step.report), 'R', () => flow.make('take_detour'), 'mod-cta');
  }
  if (step.kind === 'done') {
    const { skipped, more } = step;
    if (skipped) add('Take up what I skipped', '', () => flow.make('take_up_skipped'));
    else if (more > 0)
      add(`Keep going (${formatNumber(more)} more)`, '', () => flow.make('go_beyond_limits'));
    add('See progress', '', () => openProgress(context));
  }
}

/** What was done last, with the way back. */
export function drawLast(parent: HTMLElement, { last_grade: last }: RoundPage, flow: ReviewFlow): void {
  const { receipt } = flow;
  const text = receipt?.message ?? last?.message;
  if (!text) return;
  const el = parent.createDiv({ cls: 'palee-review-last', attr: { role: 'status' } });
  el.createSpan({ text });
  if (!receipt) addLink(el, 'Undo', () => void flow.make('undo'));
  else if (receipt.operation ?? receipt.redo)
    addLink(el, receipt.redo ? 'Redo' : 'Undo', () => void flow.reverseReceipt());
}

function drawGrades(
  el: HTMLElement,
  sheet: ReviewSheet,
  agreed: Agreed,
  answers: QuizResult | undefined,
  flow: ReviewFlow,
): void {
  const ticked = { ...agreed };
  const addAgreement = (text: string, offer: string, key: keyof Agreed) => {
    const lineEl = el.createDiv({ cls: 'palee-review-agreement', text: `${text} ` });
    const labelEl = lineEl.createEl('label');
    const input = labelEl.createEl('input', { type: 'checkbox' });
    labelEl.appendText(offer);
    input.checked = ticked[key];
    input.addEventListener('change', () => {
      ticked[key] = input.checked;
      void flow.make({ agree: ticked });
    });
  };
  if (sheet.counts_toward) el.createDiv({ cls: 'palee-aside', text: sheet.counts_toward });
  else if (sheet.early) addAgreement(sheet.early, 'Count it anyway', 'force');
  if (sheet.replaces) addAgreement(sheet.replaces, 'Replace it', 'replace');
  const suggested = sheet.grades.find(({ grade }) => grade === answers?.suggested_grade);
  const asked = sheet.is_new ? 'How well did you understand it?' : 'How well did you remember it?';
  const question = answers && suggested ? `${answers.summary} suggests ${suggested.name}.` : asked;
  const questionEl = el.createDiv({ cls: 'palee-review-question', text: question });
  if (sheet.same_interval) questionEl.createSpan({ cls: 'palee-aside', text: ` ${sheet.same_interval}` });
  const gradesEl = el.createDiv('palee-grades');
  for (const { grade, is_pass, name, description, interval } of sheet.grades) {
    const button = addButton(gradesEl, '', () => flow.grade(grade), 'palee-grade');
    button.toggleClass('mod-pass', is_pass);
    button.toggleClass('mod-suggested', grade === suggested?.grade);
    addKey(
      button.createSpan({ cls: 'palee-grade-name', text: name }),
      grade === suggested?.grade ? `${grade} ↵` : String(grade),
    );
    button.createSpan({ cls: 'palee-grade-description', text: description });
    if (!sheet.same_interval) button.createSpan({ cls: 'palee-grade-interval', text: interval });
  }
}
