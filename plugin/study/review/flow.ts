// Hands the learner's moves to the core, and holds the page of the round that the core answers with.
import { Platform } from 'obsidian';
import type { Palee, ReviewSheet, Receipt, RoundMove, RoundPage } from '../../../bridge/core';
import { problemOf } from '../../core/failure';
import type { Context } from '../../context';
import { runUndo, runWithProgress, showProblems, showReceipt } from '../../ui/notices';
import { assessTopic } from '../actions';
import { chosenScope } from '../chosen-scope';

export class ReviewFlow {
  /** Undefined until the core has answered. */
  shown?: RoundPage;
  /** On a phone the footer tells this until the next move. A notice would cover the next topic's buttons. */
  receipt?: Receipt;

  constructor(
    private readonly context: Context,
    private readonly draw: (page: RoundPage) => void,
  ) {}

  get sheet(): ReviewSheet | undefined {
    const step = this.shown?.step;
    return step && 'sheet' in step ? step.sheet : undefined;
  }

  reveal(): Promise<void> {
    return this.make('reveal');
  }

  async grade(grade: number): Promise<void> {
    await this.make({ grade });
    // An early pass changes no note, so no event tells the other views of it.
    this.context.changes.refresh();
  }

  /** The last answer to one of the topic's questions, or else the last grade. */
  undo(): Promise<void> {
    const questions = this.shown?.questions;
    return this.make(questions?.last_move ? { ask: { turn: questions.turn, made: 'undo' } } : 'undo');
  }

  async assess(): Promise<void> {
    const step = this.shown?.step;
    if (step?.kind !== 'offer') return;
    await assessTopic(this.context, step.topic.path, (receipt) => {
      void this.make('move_on');
      this.tell(receipt);
    });
  }

  /** Undoes the change that the footer tells of or, if that was an undo, redoes it. */
  async reverseReceipt(): Promise<void> {
    const { operation, redo } = this.receipt ?? {};
    this.receipt = undefined;
    let receipt;
    if (operation) receipt = await runUndo(this.context, operation);
    else if (redo) receipt = await runWithProgress(this.context, (palee) => palee.redo(redo));
    if (receipt) this.tell(receipt);
    await this.catchUp();
  }

  async make(move: RoundMove): Promise<void> {
    const page = this.shown?.page ?? 0;
    this.receipt = undefined;
    const work = (palee: Palee) => palee.moveInRound(page, move);
    const grade = move === 'undo' ? this.shown?.last_grade?.operation : undefined;
    const receipt = await (grade ? runUndo(this.context, grade, work) : runWithProgress(this.context, work));
    if (receipt && move === 'know') this.tell(receipt);
    else if (receipt) showProblems(this.context, receipt.message, receipt.problems);
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    const failed = (error: unknown): RoundPage => {
      const step = { kind: 'failed', problem: problemOf(error), can_skip: false } as const;
      return { page: 0, step, questions: null, done: 0, left: 0, last_grade: null };
    };
    this.show(
      await this.context.core.run((palee) => palee.roundPage(chosenScope(this.context))).catch(failed),
    );
  }

  private tell(receipt: Receipt): void {
    if (Platform.isPhone && receipt.problems.length === 0) this.receipt = receipt;
    else showReceipt(this.context, receipt);
  }

  private show(page: RoundPage): void {
    this.shown = page;
    this.draw(page);
  }
}
