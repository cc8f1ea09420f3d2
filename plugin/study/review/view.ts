// The tab in which topics are read, recalled and graded, one after another.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type { RoundPage } from '../../../bridge/core';
import type { Context } from '../../context';
import { QUESTION_KEYS, QuestionCard } from '../../quiz';
import type { TopicView } from '../../ui/current-topic';
import { formatNumber } from '../../ui/numbers';
import { addBar, addButton } from '../../ui/controls';
import { editNote } from '../../ui/note-link';
import { type KeyAction, onKeys, Stage } from '../../ui/stage';
import { createViewScope } from '../../ui/view-scope';
import type { RoundView } from '../actions';
import { ICONS, REVIEW_VIEW } from '../view-types';
import { ReviewFlow } from './flow';
import { drawFooter, drawLast } from './footer';
import { drawPage } from './page';

export class ReviewView extends ItemView implements RoundView, TopicView {
  override icon = ICONS.review;
  override scope = createViewScope(this);
  readonly flow: ReviewFlow;
  private readonly stage = new Stage(this, this.contentEl);
  private readonly card: QuestionCard;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
  ) {
    super(leaf);
    this.flow = new ReviewFlow(context, (page) => this.draw(page));
    this.card = new QuestionCard(context, this.stage, (made, turn) =>
      this.flow.make({ ask: { turn, made } }),
    );
  }

  getViewType(): string {
    return REVIEW_VIEW;
  }

  getDisplayText(): string {
    return 'Study';
  }

  get currentTopic(): string | undefined {
    return this.flow.sheet?.topic.path;
  }

  async enter(): Promise<void> {
    this.flow.receipt = undefined;
    // A press on the page of the last round would be void.
    this.contentEl.inert = true;
    await this.flow.catchUp();
    this.contentEl.inert = false;
    this.stage.focus();
  }

  override onOpen(): Promise<void> {
    onKeys(this.scope, [...QUESTION_KEYS, ...'012345aersu'], (key) => this.actionOf(key));
    this.context.changes.watch(this, () => void this.flow.catchUp());
    void this.flow.catchUp();
    return Promise.resolve();
  }

  private actionOf(key: string): KeyAction {
    const { flow } = this;
    const { step, questions } = flow.shown ?? {};
    const suggested = questions?.result.suggested_grade ?? null;
    if (key === 's') return () => flow.make('skip');
    if (key === 'u') return () => flow.undo();
    if (questions?.question) return this.card.actionOf(key);
    if (/^[0-5]$/.test(key)) return () => flow.grade(Number(key));
    if (key === 'a') return () => flow.assess();
    if (key === 'r') return () => flow.make('take_detour');
    if (key === 'e') return () => flow.sheet && editNote(this.app, flow.sheet.topic.path);
    if (key !== ' ' && key !== 'Enter') return undefined;
    if (step?.kind === 'recall') return () => flow.reveal();
    if (step?.kind === 'offer' || step?.kind === 'stuck') return () => flow.make('move_on');
    // Space scrolls the note.
    return key === 'Enter' && suggested !== null ? () => flow.grade(suggested) : undefined;
  }

  private draw(page: RoundPage): void {
    const { context, flow, stage } = this;
    const { step, questions, done, left, last_grade } = page;
    if (questions?.question) {
      return this.card.show(questions, questions.question, {
        addOptions: (el) => {
          addButton(el, 'Show the note', () => flow.reveal(), 'palee-quiet');
          addButton(el, 'Skip', () => flow.make('skip'), 'palee-quiet');
        },
        earlier: { subject: [last_grade, flow.receipt], draw: (el) => drawLast(el, page, flow) },
      });
    }
    const topic = step.kind === 'offer' ? step.topic : flow.sheet?.topic;
    const subject = 'sheet' in step ? { ...step.sheet, grades: [] } : step;
    stage.show(step.kind, topic?.id, () => {
      stage.top([topic, step.kind, done, left], (el) => this.drawTop(el, page));
      stage.body([step.kind, subject, questions?.result], (el, owner) => drawPage(context, el, page, owner));
      stage.footer([step, questions, last_grade, flow.receipt], (el) => drawFooter(context, el, page, flow));
    });
  }

  private drawTop(el: HTMLElement, { done, left }: RoundPage): void {
    const { flow } = this;
    const { sheet } = flow;
    if (left > 0) {
      const label = `${formatNumber(left)} left`;
      addBar(el, label, done / (done + left));
      el.createSpan({ cls: 'palee-aside', text: label });
    }
    if (!sheet) return;
    const actionsEl = el.createDiv('palee-review-options');
    if (sheet.is_new) addButton(actionsEl, 'I already know this', () => flow.make('know'), 'palee-quiet');
    addButton(actionsEl, 'Edit', () => editNote(this.app, sheet.topic.path), 'palee-quiet');
    addButton(actionsEl, 'Skip', () => flow.make('skip'), 'palee-quiet');
  }
}
