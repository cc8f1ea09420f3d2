// Shows the way to a topic, and narrows Today to it.
import type { ButtonComponent } from 'obsidian';
import type { CourseTopic, GoalPath } from '../../bridge/core';
import type { Context } from '../context';
import { openToday } from '../study';
import { LiveDialog } from '../ui/live-dialog';
import { namesNote, openNote } from '../ui/note-link';
import { ProblemList } from '../ui/problems';
import { VirtualList } from '../ui/virtual-list';
import { addStateIcon, STATES } from './states';

export class GoalDialog extends LiveDialog {
  private way?: GoalPath;
  private readonly summaryEl: HTMLElement;
  private readonly obstacles: ProblemList;
  private readonly steps: VirtualList<CourseTopic>;
  private readonly startButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly topic: string,
  ) {
    super(context, 'Learn this', 'palee-goal');
    const el = this.contentEl;
    this.summaryEl = el.createDiv({ cls: 'palee-summary', attr: { role: 'status' } });
    this.obstacles = new ProblemList(this.app, el, { onOpen: () => this.close() });
    this.steps = new VirtualList(el, { rowHeight: 35, drawRow: (...row) => this.drawStep(...row) });
    this.buttonsEl.createDiv({
      cls: 'palee-aside',
      text: 'Today shows only these until you reach the goal.',
    });
    this.addButton('Close', () => this.close());
    this.startButton = this.addMainButton('Set as goal', () => this.start()).setDisabled(true);
  }

  protected async refresh(): Promise<void> {
    const way = await this.preview((palee) => palee.goalPath(this.topic));
    if (!way) return;
    this.way = way;
    this.setTitle(`Learn ${way.goal.title}`);
    this.summaryEl.setText(way.summary);
    this.obstacles.show([], way.obstacles);
    this.steps.setItems(way.topics);
    this.startButton.setDisabled(way.reached || way.goal.state === 'archived');
  }

  private drawStep({ title, path, state }: CourseTopic, rowEl: HTMLElement, step: number): void {
    const button = namesNote(rowEl.createEl('button', 'palee-row palee-row-button'), path);
    const main = button.createDiv('palee-row-main');
    main.createSpan({ cls: 'palee-goal-step', text: String(step + 1) });
    addStateIcon(main, state);
    main.createSpan({ cls: 'palee-row-name', text: title });
    if (path === this.way?.goal.path) main.createSpan({ cls: 'palee-goal-mark', text: 'Goal' });
    button.createSpan({ cls: 'palee-row-reason', text: STATES[state].label });
    button.addEventListener('click', (event) => {
      this.close();
      void openNote(this.app, path, { event });
    });
  }

  private async start(): Promise<void> {
    this.close();
    await openToday(this.context, { goal: this.way?.goal.id });
  }
}
