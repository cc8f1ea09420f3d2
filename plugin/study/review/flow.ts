// The way through the day's queue: which step is on screen, and what leads to the next.
import type { Card, Palee, Problem, ReviewReceipt, Scope, Today } from '../../../bridge/core';
import { problemOf } from '../../core/failure';
import type PaleePlugin from '../../main';
import { runWithProgress, showProblems } from '../../ui/notices';
import { assessTopic, markKnown } from '../actions';
import { chosenScope } from '../chosen-scope';
import { NO_ROWS } from '../today/limits';

export interface ReviewStart {
  /** Comes before the queue. */
  topic?: string;
  /** In place of what Today is narrowed to. */
  scope?: Scope;
  /** Goes beyond the daily limits. */
  all?: boolean;
}

export type Step =
  | { kind: 'waiting' }
  | { kind: 'recall' | 'grade'; card: Card; today?: Today }
  | { kind: 'offer'; receipt: ReviewReceipt; unlocks: string | null; today?: Today }
  | { kind: 'done'; today: Today }
  | { kind: 'failed'; problem: Problem; topic?: string };

export class ReviewFlow {
  step: Step = { kind: 'waiting' };
  /** The grades given here, which can be undone from the last. */
  readonly graded: ReviewReceipt[] = [];
  /** What the learner has agreed to for the topic on screen. */
  agreed = { force: false, replace: false };
  skipped: string[] = [];
  private options: ReviewStart = {};
  private day = new Date().toDateString();
  private turn = 0;
  private isWriting = false;

  constructor(
    private readonly plugin: PaleePlugin,
    private readonly onStep: () => void,
  ) {}

  get card(): Card | undefined {
    return 'card' in this.step ? this.step.card : undefined;
  }

  start(options: ReviewStart): Promise<void> {
    [this.options, this.skipped, this.day] = [options, [], new Date().toDateString()];
    return this.show(options.topic);
  }

  next(): Promise<void> {
    return this.show();
  }

  goBeyondLimits(): Promise<void> {
    return this.start({ scope: this.options.scope, all: true });
  }

  takeUpSkipped(): Promise<void> {
    return this.start({ ...this.options, topic: undefined });
  }

  reveal(): void {
    if (this.step.kind === 'recall') this.go({ ...this.step, kind: 'grade' });
  }

  skip(): Promise<void> {
    const topic = this.step.kind === 'failed' ? this.step.topic : this.card?.topic.path;
    if (topic) this.skipped.push(topic);
    return this.next();
  }

  async grade(grade: number): Promise<void> {
    if (this.step.kind !== 'grade') return;
    const request = { topic: this.step.card.topic.path, grade: String(grade), ...this.agreed };
    await this.write(async () => {
      const receipt = await runWithProgress(this.plugin, (palee) => palee.review(request));
      if (!receipt) return;
      if (receipt.problems.length > 0) showProblems(this.plugin, receipt.message, receipt.problems);
      this.graded.push(receipt);
      if (!receipt.offer_assessment) return this.next();
      await this.load(async (palee) => {
        const { unlocks } = await palee.previewAssessment({ topic: request.topic });
        return { kind: 'offer', receipt, unlocks, today: await this.today(palee).catch(() => undefined) };
      });
    });
  }

  /** Returns to the topic, to be graded again. */
  undo(): Promise<void> {
    return this.write(async () => {
      const last = this.graded.pop();
      if (!last) return;
      const { operation, logged_as } = last;
      const takeBack = (palee: Palee) => (operation ? palee.undo(operation) : palee.retractReview(logged_as));
      const receipt = await runWithProgress(this.plugin, takeBack);
      // It may have been undone from the history. If not, it can still be.
      if (receipt === undefined) return this.onStep();
      if (receipt.problems.length > 0) showProblems(this.plugin, receipt.message, receipt.problems);
      await this.show(last.topic.path);
      this.reveal();
    });
  }

  async assess(): Promise<void> {
    if (this.step.kind !== 'offer') return;
    await assessTopic(this.plugin, this.step.receipt.topic.path, () => void this.next());
  }

  async know(): Promise<void> {
    const path = this.card?.topic.path;
    if (path) await this.write(async () => (await markKnown(this.plugin, [path])) && this.next());
  }

  /** Follows edits of the note on screen, and moves on if it was graded elsewhere. */
  async catchUp(): Promise<void> {
    const { step } = this;
    if (this.isWriting || step.kind === 'waiting' || step.kind === 'offer') return;
    if (!('card' in step)) return this.show(step.kind === 'failed' ? step.topic : undefined);
    const { id, path } = step.card.topic;
    const fresh = await this.plugin.core
      .run(async (palee) => ({
        // By its id if the note has been renamed.
        card: await palee.reviewCard(palee.topicAt(path) ? path : id, this.agreed.force),
        today: await this.today(palee).catch(() => undefined),
      }))
      .catch(() => undefined);
    if (this.isWriting || this.card !== step.card) return;
    if (!fresh || (fresh.card.early && !step.card.early)) return this.next();
    this.go({ kind: this.step.kind === 'recall' ? 'recall' : 'grade', ...fresh });
  }

  private today(palee: Palee): Promise<Today> {
    // Skipping and going beyond the limits hold for one day.
    const day = new Date().toDateString();
    if (day !== this.day) [this.day, this.skipped, this.options.all] = [day, [], false];
    const { scope = chosenScope(this.plugin), all } = this.options;
    return palee.today({ scope, all: all ?? false, skip: this.skipped, rows: NO_ROWS });
  }

  private show(wanted?: string): Promise<void> {
    this.agreed = { force: false, replace: false };
    return this.load(async (palee) => {
      // A topic that is asked for by name does not depend on the scope.
      const today = await (wanted ? this.today(palee).catch(() => undefined) : this.today(palee));
      const topic = wanted ?? today?.next?.path;
      if (topic === undefined) return today ? { kind: 'done', today } : { kind: 'waiting' };
      return palee.reviewCard(topic, false).then(
        (card): Step => ({ kind: card.is_new ? 'grade' : 'recall', card, today }),
        (error): Step => ({ kind: 'failed', problem: problemOf(error), topic }),
      );
    });
  }

  private async load(ask: (palee: Palee) => Promise<Step>): Promise<void> {
    const turn = ++this.turn;
    const step = await this.plugin.core
      .run(ask)
      .catch((error): Step => ({ kind: 'failed', problem: problemOf(error) }));
    if (turn === this.turn) this.go(step);
  }

  private go(step: Step): void {
    this.step = step;
    this.onStep();
  }

  /** One at a time, so that a second press cannot grade a topic that has not been seen. */
  private async write(work: () => Promise<unknown>): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    await work().finally(() => (this.isWriting = false));
  }
}
