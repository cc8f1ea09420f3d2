// The part of a review that stays within reach of the thumb: the grades, or the way on.
import type { Card } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink } from '../../ui/note-link';
import { grouped } from '../../ui/numbers';
import { openProgress } from '../actions';
import { addButton } from '../controls';
import type { ReviewFlow } from './flow';

export function drawFooter(plugin: PaleePlugin, el: HTMLElement, flow: ReviewFlow): void {
  const { step } = flow;
  const last = flow.graded.at(-1);
  if (last) {
    const lastEl = el.createDiv({ cls: 'palee-review-last', attr: { role: 'status' } });
    lastEl.createSpan({ text: last.message });
    addLink(lastEl, last.operation ? 'Undo' : 'Back', () => void flow.undo());
  }
  if (step.kind === 'grade') return drawGrades(el, step.card, flow);
  const actionsEl = el.createDiv('palee-review-actions');
  const add = (text: string, key: string, act: () => unknown, cls?: string) => {
    const button = addButton(actionsEl, text, act, cls);
    if (key) addKey(button, key);
  };
  if (step.kind === 'recall') add('Show the note', 'Space', () => flow.reveal(), 'mod-cta');
  if (step.kind === 'failed' && step.topic) add('Skip', 'S', () => flow.skip());
  if (step.kind === 'offer') {
    add('Not yet', 'Space', () => flow.next());
    add('Assess', 'A', () => flow.assess(), 'mod-cta');
  }
  if (step.kind === 'done') {
    const more = step.today.counts.more_due + step.today.counts.more_ready;
    if (flow.skipped.length > 0) add('Take up what I skipped', '', () => flow.takeUpSkipped());
    else if (more > 0) add(`Keep going (${grouped(more)} more)`, '', () => flow.goBeyondLimits());
    add('See progress', '', () => openProgress(plugin));
  }
}

function drawGrades(el: HTMLElement, card: Card, flow: ReviewFlow): void {
  const addAgreement = (text: string, offer: string, key: keyof ReviewFlow['agreed']) => {
    const lineEl = el.createDiv({ cls: 'palee-review-agreement', text: `${text} ` });
    const labelEl = lineEl.createEl('label');
    const input = labelEl.createEl('input', { type: 'checkbox' });
    labelEl.appendText(offer);
    input.checked = flow.agreed[key];
    input.addEventListener('change', () => {
      flow.agreed[key] = input.checked;
      void flow.catchUp();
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
