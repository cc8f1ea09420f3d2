// Hands the learner's moves to the core, and holds the page of the round that the core answers with.
import type { Card, RoundMove, RoundPage } from '../../../bridge/core';
import { problemOf } from '../../core/failure';
import type PaleePlugin from '../../main';
import { runWithProgress, showProblems, showReceipt } from '../../ui/notices';
import { assessTopic } from '../actions';
import { chosenScope } from '../chosen-scope';

export class ReviewFlow {
  /** Undefined until the core has answered. */
  shown?: RoundPage;
  /** Kept here, so that showing the note never waits for the core. */
  private revealedPage?: number;

  constructor(
    private readonly plugin: PaleePlugin,
    private readonly draw: (page: RoundPage) => void,
  ) {}

  get card(): Card | undefined {
    const step = this.shown?.step;
    return step && 'card' in step ? step.card : undefined;
  }

  reveal(): void {
    if (this.shown?.step.kind !== 'recall') return;
    this.revealedPage = this.shown.page;
    this.show(this.shown);
  }

  async grade(grade: number): Promise<void> {
    if (this.shown?.step.kind === 'grade') await this.make({ grade });
  }

  async assess(): Promise<void> {
    const step = this.shown?.step;
    if (step?.kind === 'offer')
      await assessTopic(this.plugin, step.topic.path, () => void this.make('move_on'));
  }

  async make(move: RoundMove): Promise<void> {
    const page = this.shown?.page ?? 0;
    const receipt = await runWithProgress(this.plugin, (palee) => palee.moveInRound(page, move));
    if (receipt && move === 'know') showReceipt(this.plugin, receipt);
    else if (receipt) showProblems(this.plugin, receipt.message, receipt.problems);
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    const failed = (error: unknown): RoundPage => {
      const step = { kind: 'failed', problem: problemOf(error), can_skip: false } as const;
      return { page: 0, step, done: 0, left: 0, last_grade: null };
    };
    this.show(await this.plugin.core.run((palee) => palee.roundPage(chosenScope(this.plugin))).catch(failed));
  }

  private show(page: RoundPage): void {
    const { step } = page;
    const isRevealed = step.kind === 'recall' && page.page === this.revealedPage;
    this.shown = isRevealed ? { ...page, step: { ...step, kind: 'grade' } } : page;
    this.draw(this.shown);
  }
}
