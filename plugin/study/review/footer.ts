// The part of a review that stays within reach of the thumb: the grades, or the way on.
import type { Agreed, Card, RoundPage } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink } from '../../ui/note-link';
import { grouped } from '../../ui/numbers';
import { openProgress } from '../actions';
import { addButton } from '../controls';
import type { ReviewFlow } from './flow';

export function drawFooter(plugin: PaleePlugin, el: HTMLElement, page: RoundPage, flow: ReviewFlow): void {
  const { step, last_grade: last } = page;
  if (last) {
    const lastEl = el.createDiv({ cls: 'palee-review-last', attr: { role: 'status' } });
    lastEl.createSpan({ text: last.message });
    addLink(lastEl, last.has_changed_note ? 'Undo' : 'Back', () => void flow.make('undo'));
  }
  if (step.kind === 'grade') return drawGrades(el, step.card, step.agreed, flow);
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
  if (step.kind === 'done') {
    const { skipped, more } = step;
    if (skipped) add('Take up what I skipped', '', () => flow.make('take_up_skipped'));
    else if (more > 0) add(`Keep going (${grouped(more)} more)`, '', () => flow.make('go_beyond_limits'));
    add('See progress', '', () => openProgress(plugin));
  }
}

function drawGrades(el: HTMLElement, card: Card, agreed: Agreed, flow: ReviewFlow): void {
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
  if (card.early) addAgreement(card.early, 'Count it anyway', 'force');
  if (card.replaces) addAgreement(card.replaces, 'Replace it', 'replace');
  const question = card.is_new ? 'How well did you understand it?' : 'How well did you remember it?';
  el.createDiv({ cls: 'palee-review-question', text: question });
  const gradesEl = el.createDiv('palee-grades');
  for (const { grade, is_pass, name, description, interval } of card.grades) {
    // The second half of a double click was aimed at whatever stood here before.
    const button = addButton(gradesEl, '', ({ detail }) => detail < 2 && flow.grade(grade), 'palee-grade');
    button.toggleClass('mod-pass', is_pass);
    addKey(button.createSpan({ cls: 'palee-grade-name', text: name }), String(grade));
    button.createSpan({ cls: 'palee-grade-description', text: description });
    button.createSpan({ cls: 'palee-grade-interval', text: interval });
  }
}

function addKey(parent: HTMLElement, key: string): void {
  parent.createEl('kbd', { cls: 'palee-key', text: key, attr: { 'aria-hidden': true } });
}
