// The tab in which topics are read, recalled and graded, one after another.
import { Component, ItemView, Scope, type WorkspaceLeaf } from 'obsidian';
import type { RoundPage } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { grouped } from '../../ui/numbers';
import { addBar, addButton } from '../controls';
import { ICONS, REVIEW_VIEW } from '../view-types';
import { ReviewFlow } from './flow';
import { drawFooter } from './footer';
import { drawPage, editNote } from './page';

export class ReviewView extends ItemView {
  override icon = ICONS.review;
  readonly flow: ReviewFlow;
  private readonly topEl = createDiv('palee-review-top');
  private readonly scrollEl = createDiv({ cls: 'palee-review-scroll', attr: { tabindex: -1 } });
  private readonly footerEl = createDiv('palee-review-footer');
  /** Owns whatever the note's Markdown starts. */
  private markdown?: Component;
  /** What each part shows, so that one which has not changed keeps its scroll, selection and focus. */
  private readonly shown = new Map<HTMLElement, string>();
  private place = '';

  constructor(
    leaf: WorkspaceLeaf,
    private readonly plugin: PaleePlugin,
  ) {
    super(leaf);
    this.flow = new ReviewFlow(plugin, (page) => this.draw(page));
  }

  getViewType(): string {
    return REVIEW_VIEW;
  }

  getDisplayText(): string {
    return 'Study';
  }

  async enter(): Promise<void> {
    await this.flow.catchUp();
    this.scrollEl.focus({ preventScroll: true });
  }

  override onOpen(): Promise<void> {
    this.contentEl.addClass('palee-review');
    this.contentEl.append(this.topEl, this.scrollEl, this.footerEl);
    this.registerKeys();
    this.plugin.changes.watch(this, () => void this.flow.catchUp());
    void this.flow.catchUp();
    return Promise.resolve();
  }

  private registerKeys(): void {
    const { flow } = this;
    const scope = (this.scope = new Scope(this.app.scope));
    const on = (key: string, act: () => unknown, applies = (_target: HTMLElement) => true) =>
      scope.register([], key, (event) => {
        const target = event.target as HTMLElement;
        if (target.matches('textarea, input:not([type=checkbox]), [contenteditable]') || !applies(target))
          return true;
        if (!event.repeat) void act();
        return false;
      });
    for (const grade of [0, 1, 2, 3, 4, 5]) on(String(grade), () => flow.grade(grade));
    // Otherwise these keys scroll the note, or press the control that has the focus.
    const goesOn = (target: HTMLElement) =>
      ['recall', 'offer'].includes(flow.shown?.step.kind ?? '') && !target.matches('button, a, input');
    for (const key of [' ', 'Enter'])
      on(key, () => (flow.card ? flow.reveal() : flow.make('move_on')), goesOn);
    on('a', () => flow.assess());
    on('e', () => flow.card && editNote(this.plugin, flow.card.topic.path));
    on('s', () => flow.make('skip'));
    on('u', () => flow.make('undo'));
  }

  private draw(page: RoundPage): void {
    const { plugin, flow } = this;
    const { step, done, left, last_grade } = page;
    const hadFocus = this.contentEl.contains(this.contentEl.doc.activeElement);
    const topic = step.kind === 'offer' ? step.topic : flow.card?.topic;
    const subject = 'card' in step ? { ...step.card, grades: [] } : step;
    this.contentEl.dataset.step = step.kind;
    this.drawPart(this.topEl, [topic, step.kind, done, left], (el) => this.drawTop(el, page));
    this.drawPart(this.scrollEl, [step.kind, subject], (el) => {
      if (this.markdown) this.removeChild(this.markdown);
      this.markdown = this.addChild(new Component());
      drawPage(plugin, el, step, this.markdown);
    });
    this.drawPart(this.footerEl, [step, last_grade], (el) => drawFooter(plugin, el, page, flow));
    const place = `${step.kind} ${topic?.id}`;
    if (place !== this.place) this.scrollEl.scrollTop = 0;
    this.place = place;
    if (hadFocus && !this.contentEl.contains(this.contentEl.doc.activeElement)) {
      this.scrollEl.focus({ preventScroll: true });
    }
  }

  private drawPart(el: HTMLElement, subject: unknown, draw: (column: HTMLElement) => void): void {
    const spelled = JSON.stringify(subject);
    if (this.shown.get(el) === spelled) return;
    this.shown.set(el, spelled);
    el.empty();
    draw(el.createDiv('palee-review-column'));
  }

  private drawTop(el: HTMLElement, { done, left }: RoundPage): void {
    const { flow } = this;
    const { card } = flow;
    if (left > 0) {
      const label = `${grouped(left)} left`;
      addBar(el, label, done / (done + left));
      el.createSpan({ cls: 'palee-aside', text: label });
    }
    if (!card) return;
    const actionsEl = el.createDiv('palee-review-options');
    if (card.is_new) addButton(actionsEl, 'I already know this', () => flow.make('know'), 'palee-quiet');
    addButton(actionsEl, 'Edit', () => editNote(this.plugin, card.topic.path), 'palee-quiet');
    addButton(actionsEl, 'Skip', () => flow.make('skip'), 'palee-quiet');
  }
}
