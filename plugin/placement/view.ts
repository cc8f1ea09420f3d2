// The tab of "Find my level". Its state is the answers so far, so the workspace keeps them across a restart.
import { ItemView, type ViewStateResult, type WorkspaceLeaf } from 'obsidian';
import type {
  Ask,
  PlacementRequest,
  PlacementResult,
  PlacementStep,
  Problem,
  Knowing,
} from '../../bridge/core';
import type { Context } from '../context';
import { openToday } from '../study';
import { addButton, addKey } from '../ui/controls';
import { FIND_LEVEL, PLACEMENT_VIEW } from '../ui/find-level';
import { liveQuery } from '../ui/live-query';
import { runChange } from '../ui/notices';
import { count } from '../ui/numbers';
import { drawProblem } from '../ui/problems';
import { type KeyAction, onKeys, Stage } from '../ui/stage';
import { createViewScope } from '../ui/view-scope';
import { PlacementMap } from './map';
import { drawAsk } from './question';
import { ResultList } from './result';

const REPLIES: { reply: Knowing; text: string; key: string; cls: string }[] = [
  { reply: 'lacks', text: 'Not yet', key: 'n', cls: 'palee-verdict' },
  { reply: 'unsure', text: 'Not sure', key: 's', cls: '' },
  { reply: 'knows', text: 'I know this', key: 'y', cls: 'palee-verdict mod-right' },
];
const MORE_QUESTIONS = 10;

/** The request, and whether the learner has stopped before its last question. */
type State = PlacementRequest & { is_stopped?: boolean };

export class PlacementView extends ItemView {
  override icon = FIND_LEVEL.icon;
  override scope = createViewScope(this);
  private state: State = {};
  /** Undefined from a move until the next question is in view, so that a second press answers nothing. */
  private ask?: Ask;
  /** Part of each answer of the core, so that two moves which cancel out are drawn too. */
  private moves = 0;
  private readonly stage: Stage;
  private readonly map: PlacementMap;
  private readonly update: () => Promise<void>;
  private resultList?: ResultList;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: Context,
  ) {
    super(leaf);
    const el = this.contentEl.createDiv('palee-placement');
    this.stage = new Stage(this, el.createDiv());
    this.map = new PlacementMap(context, el);
    this.update = liveQuery(context, this, {
      ask: async (palee) => {
        const [{ is_stopped, ...given }, moves] = [this.state, this.moves];
        const request = { ...given, is_stored: true };
        const step = await palee.placement(request);
        const result = step.ask && !is_stopped ? undefined : await palee.placementResult(request);
        return { request, step, result, moves };
      },
      draw: ({ request, step, result }) => {
        this.ask = result ? undefined : (step.ask ?? undefined);
        if (result) this.drawResult(request, step, result);
        else if (step.ask) this.drawQuestion(step, step.ask);
        void this.map.show(request, this.ask?.path);
      },
      fail: (problem) => this.drawFailure(problem),
    });
  }

  getViewType(): string {
    return PLACEMENT_VIEW;
  }

  getDisplayText(): string {
    return FIND_LEVEL.name;
  }

  override getState(): Record<string, unknown> {
    return { ...this.state };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    this.state = { ...(state as State) };
    void this.update();
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    onKeys(this.scope, [...'nsyuq '], (key) => this.actionOf(key));
    this.register(() => this.map.stop());
    return Promise.resolve();
  }

  override onResize(): void {
    this.map.onResize();
  }

  private actionOf(key: string): KeyAction {
    const reply = REPLIES.find((it) => it.key === key)?.reply;
    if (key === 'u') return () => this.stepBack();
    if (!this.ask) return undefined;
    if (reply) return () => this.answer(reply);
    if (key === 'q') return () => this.change({ is_stopped: true });
    return () => this.contentEl.findAll('.palee-sample > details').forEach((el) => el.setAttr('open', true));
  }

  private change(change: State): Promise<void> {
    [this.state, this.ask] = [{ ...this.state, ...change }, undefined];
    this.moves++;
    this.app.workspace.requestSaveLayout();
    return this.update();
  }

  private async answer(reply: Knowing): Promise<void> {
    const { answers = [] } = this.state;
    if (this.ask) await this.change({ answers: [...answers, { topic: this.ask.id, reply }] });
  }

  /** From a stop to the question that was in view, and else to the one before. */
  private async stepBack(): Promise<void> {
    const { answers = [], is_stopped } = this.state;
    if (is_stopped) await this.change({ is_stopped: false });
    else if (answers.length > 0) await this.change({ answers: answers.slice(0, -1) });
  }

  private async apply(request: PlacementRequest): Promise<void> {
    if (!(await runChange(this.context, (palee) => palee.applyPlacement(request)))) return;
    this.leaf.detach();
    await openToday(this.context);
  }

  private drawTop({ standing, asked }: PlacementStep, isAsking: boolean): void {
    const canStepBack = asked > 0 || this.state.is_stopped;
    this.stage.top([standing, canStepBack, isAsking], (el) => {
      el.createSpan({ cls: 'palee-aside', text: standing });
      const optionsEl = el.createDiv('palee-review-options');
      if (canStepBack) addButton(optionsEl, 'Back', () => this.stepBack(), 'palee-quiet');
      if (isAsking) addButton(optionsEl, 'Stop', () => this.change({ is_stopped: true }), 'palee-quiet');
    });
  }

  private drawQuestion(step: PlacementStep, ask: Ask): void {
    const { stage, context } = this;
    stage.show('ask', ask.id, () => {
      this.drawTop(step, true);
      stage.body([ask, step.position], (el, owner) => drawAsk(context, el, ask, step.position, owner));
      stage.footer(ask.id, (el) => {
        const actionsEl = el.createDiv('palee-review-actions palee-question-actions');
        for (const { reply, text, key, cls } of REPLIES)
          addKey(
            addButton(actionsEl, text, () => this.answer(reply), cls),
            key.toUpperCase(),
          );
      });
    });
  }

  private drawResult(request: PlacementRequest, step: PlacementStep, result: PlacementResult): void {
    const { stage } = this;
    const { asked, counts } = step;
    stage.show('result', undefined, () => {
      this.drawTop(step, false);
      stage.body('result', (el) => {
        this.resultList = new ResultList(
          el,
          (tick) => void this.change({ ticks: [...(this.state.ticks ?? []), tick] }),
        );
      });
      this.resultList?.show(result);
      stage.footer([request, result.known.length, result.outlook, counts], (el) => {
        if (result.outlook) el.createDiv({ text: result.outlook });
        const actionsEl = el.createDiv('palee-review-actions');
        const goOn = step.ask
          ? { is_stopped: false }
          : { is_stopped: false, questions: asked + MORE_QUESTIONS };
        if (counts.unasked > 0) addButton(actionsEl, 'Ask me more', () => this.change(goOn));
        if (result.known.length === 0) addButton(actionsEl, 'Close', () => this.leaf.detach());
        else
          addButton(
            actionsEl,
            `Mark ${count(result.known.length, 'topic')} as known`,
            () => this.apply(request),
            'mod-cta',
          );
      });
    });
  }

  private drawFailure(problem: Problem): void {
    const { stage } = this;
    this.ask = undefined;
    stage.show('failed', undefined, () => {
      stage.top(null, () => undefined);
      stage.body(problem, (el) => drawProblem(this.app, el, problem).setAttr('role', 'alert'));
      stage.footer(null, (el) =>
        addButton(el.createDiv('palee-review-actions'), 'Close', () => this.leaf.detach()),
      );
    });
  }
}
