// The tab in which a quiz is taken.
import { ItemView, type WorkspaceLeaf } from 'obsidian';
import type { QuizMove, QuizPage } from '../../bridge/core';
import type { Context } from '../context';
import { addButton } from '../ui/controls';
import type { TopicView } from '../ui/current-topic';
import { runWithProgress, showProblems } from '../ui/notices';
import { drawProblem } from '../ui/problems';
import { drawMessage, type KeyAction, onKeys, Stage } from '../ui/stage';
import { createViewScope } from '../ui/view-scope';
import { drawLastMove, drawMarks, QUESTION_KEYS, QuestionCard } from './card';
import { drawReread } from './lists';
import { QUIZ_ICON, QUIZ_VIEW, quizMe, type QuizTab } from './start';

export class QuizView extends ItemView implements QuizTab, TopicView {
  override icon = QUIZ_ICON;
  override scope = createViewScope(this);
  private readonly stage = new Stage(this, this.contentEl);
  private readonly card: QuestionCard;
  private page?: QuizPage;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
  ) {
    super(leaf);
    this.card = new QuestionCard(context, this.stage, (move, turn) => this.make(move, turn));
  }

  getViewType(): string {
    return QUIZ_VIEW;
  }

  getDisplayText(): string {
    return 'Quiz';
  }

  get currentTopic(): string | undefined {
    const path = this.page?.question?.path;
    return path && this.context.core.palee?.topicAt(path)?.path;
  }

  async enter(): Promise<void> {
    await this.catchUp();
    this.stage.focus();
  }

  override onOpen(): Promise<void> {
    onKeys(this.scope, [...QUESTION_KEYS, 's'], (key) => this.actionOf(key));
    this.context.changes.watch(this, () => void this.catchUp());
    void this.catchUp();
    return Promise.resolve();
  }

  private actionOf(key: string): KeyAction {
    if (!this.page?.question) return key === 'u' ? () => this.make('undo') : undefined;
    return key === 's' ? () => this.make('skip') : this.card.actionOf(key);
  }

  private async make(move: QuizMove, turn = this.page?.turn ?? 0): Promise<void> {
    const receipt = await runWithProgress(this.context, (palee) => palee.moveInQuiz(turn, move));
    if (receipt) showProblems(this.context, receipt.message, receipt.problems);
    await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const page = (this.page = await runWithProgress(this.context, (palee) => palee.quizPage()));
    if (!page) return this.drawInvitation();
    if (!page.question) return this.drawEnd(page);
    this.card.show(page, page.question, {
      addOptions: (el) => {
        addButton(el, 'Skip', () => this.make('skip'), 'palee-quiet');
        addButton(el, 'End', () => this.make('end'), 'palee-quiet');
      },
    });
  }

  private drawInvitation(): void {
    const { context, stage } = this;
    stage.show('offer', null, () => {
      stage.top(null, () => undefined);
      stage.body(null, (el) =>
        drawMessage(el, QUIZ_ICON, 'No quiz is running', [
          'Choose "Quiz me" in the menu of a note or a folder.',
        ]),
      );
      stage.footer(null, (el) =>
        addButton(
          el.createDiv('palee-review-actions'),
          'Quiz me on everything',
          () => quizMe(context, {}),
          'mod-cta',
        ),
      );
    });
  }

  private drawEnd(page: QuizPage): void {
    const { context, stage } = this;
    const { summary, remark, reread, has_more, problems, suggested_grade } = page.result;
    const isClean = suggested_grade !== null && reread.length === 0;
    stage.show(isClean ? 'done' : 'offer', page.turn, () => {
      stage.top(page.marks, (el) => drawMarks(el, page));
      stage.body(page.result, (el) => {
        drawMessage(el, isClean ? 'circle-check' : QUIZ_ICON, summary, [remark]);
        drawReread(context, el, reread, true);
        for (const problem of problems) drawProblem(context.app, el, problem);
      });
      stage.footer(page, (el) => {
        drawLastMove(el, page, () => this.make('undo'));
        const actionsEl = el.createDiv('palee-review-actions');
        const ways: [string, () => unknown][] = [];
        if (reread.length > 0) ways.push(['Drill the missed', () => this.make('ask_missed')]);
        if (has_more) ways.push(['Ask more', () => this.make('ask_more')]);
        ways.push(['Close', () => this.leaf.detach()]);
        for (const [place, [text, act]] of ways.entries())
          addButton(actionsEl, text, act, place === 0 ? 'mod-cta' : '');
      });
    });
  }
}
