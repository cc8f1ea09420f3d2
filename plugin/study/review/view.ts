// The tab in which topics are read, recalled and graded, one after another.
import { Component, ItemView, Scope, type WorkspaceLeaf } from 'obsidian';
import type PaleePlugin from '../../main';
import { grouped } from '../../ui/numbers';
import { addBar, addButton } from '../controls';
import { ICONS, REVIEW_VIEW } from '../view-types';
import { ReviewFlow, type ReviewStart } from './flow';
import { drawFooter } from './footer';
import { drawPage, editNote } from './page';

export type { ReviewStart };

export class ReviewView extends ItemView {
  override icon = ICONS.review;
  readonly flow: ReviewFlow;
  private readonly topEl = createDiv('palee-review-top');
  private readonly scrollEl = createDiv({ cls: 'palee-review-scroll', attr: { tabindex: -1 } });
  private readonly footerEl = createDiv('palee-review-footer');
  private page?: Component;
  /** What each part shows, so that one which has not changed keeps its scroll, selection and focus. */
  private readonly shown = new Map<HTMLElement, string>();
  private place = '';

  constructor(
    leaf: WorkspaceLeaf,
    private readonly plugin: PaleePlugin,
  ) {
    super(leaf);
    this.flow = new ReviewFlow(plugin, () => this.draw());
  }

  getViewType(): string {
    return REVIEW_VIEW;
  }

  getDisplayText(): string {
    return 'Study';
  }

  async start(start: ReviewStart): Promise<void> {
    await this.flow.start(start);
    this.scrollEl.focus({ preventScroll: true });
  }

  override onOpen(): Promise<void> {
    this.contentEl.addClass('palee-review');
    this.contentEl.append(this.topEl, this.scrollEl, this.footerEl);
    this.registerKeys();
    this.plugin.changes.watch(this, () => void this.flow.catchUp());
    void this.flow.next();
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
      ['recall', 'offer'].includes(flow.step.kind) && !target.matches('button, a, input');
    for (const key of [' ', 'Enter']) on(key, () => (flow.card ? flow.reveal() : flow.next()), goesOn);
    on('a', () => flow.assess());
    on('e', () => flow.card && editNote(this.plugin, flow.card.topic.path));
    on('s', () => flow.skip());
    on('u', () => flow.undo());
  }

  private draw(): void {
    const { plugin, flow } = this;
    const { step } = flow;
    const hadFocus = this.contentEl.contains(this.contentEl.doc.activeElement);
    const topic = step.kind === 'offer' ? step.receipt.topic : flow.card?.topic;
    const subject = 'card' in step ? { ...step.card, grades: [] } : step;
    this.contentEl.dataset.step = step.kind;
    this.drawPart(this.topEl, [topic, step.kind, 'today' in step && step.today?.counts], (el) =>
      this.drawTop(el),
    );
    this.drawPart(this.scrollEl, [step.kind, subject], (el) => {
      if (this.page) this.removeChild(this.page);
      this.page = this.addChild(new Component());
      drawPage(plugin, el, step, this.page);
    });
    this.drawPart(this.footerEl, [step, flow.graded.at(-1)], (el) => drawFooter(plugin, el, flow));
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

  private drawTop(el: HTMLElement): void {
    const { flow } = this;
    const { step, card } = flow;
    const counts = 'today' in step ? step.today?.counts : undefined;
    if (counts && counts.left > 0) {
      const label = `${grouped(counts.left)} left`;
      addBar(el, label, counts.done_today / (counts.done_today + counts.left));
      el.createSpan({ cls: 'palee-aside', text: label });
    }
    if (!card) return;
    const actionsEl = el.createDiv('palee-review-options');
    if (card.is_new) addButton(actionsEl, 'I already know this', () => flow.know(), 'palee-quiet');
    addButton(actionsEl, 'Edit', () => editNote(this.plugin, card.topic.path), 'palee-quiet');
    addButton(actionsEl, 'Skip', () => flow.skip(), 'palee-quiet');
  }
}
