// Tells the result of a change in a notice, with Undo or Redo, and runs changes that have no dialog.
import { ButtonComponent, Notice, type App } from 'obsidian';
import type { OperationId, Palee, Problem, Receipt } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { Context } from '../context';
import { drawProblem } from './problems';
import { ProblemsDialog } from './problems-dialog';
import { ProgressPanel } from './progress';

/** Long enough to read and to reach a button. */
const NOTICE_MILLIS = 12_000;
/** Work that ends sooner shows no progress bar. */
const PROGRESS_DELAY_MILLIS = 400;

/** Takes whatever a call threw. A failure stays until it is dismissed. */
export function showFailure(app: App, thrown: unknown): void {
  const problem = problemOf(thrown);
  if (problem.kind === 'cancelled') new Notice(problem.message);
  else
    new Notice(
      createFragment((el) => drawProblem(app, el, problem)),
      problem.kind === 'usage' ? NOTICE_MILLIS : 0,
    );
}

export function showProblems(context: Context, summary: string, problems: Problem[]): void {
  new ProblemsDialog(context, summary, problems).open();
}

export function showReceipt(context: Context, { message, operation, redo, problems }: Receipt): void {
  const content = createFragment();
  content.createDiv({ text: message });
  const actions = content.createDiv('palee-notice-actions');
  const addAction = (text: string) => new ButtonComponent(actions).setButtonText(text);
  if (operation) {
    addAction('Undo').onClick(async () => {
      const receipt = await runUndo(context, operation);
      if (receipt) showReceipt(context, receipt);
    });
  }
  if (redo) addAction('Redo').onClick(() => runChange(context, (palee) => palee.redo(redo)));
  if (problems.length > 0) {
    addAction('Details').onClick((event) => {
      // A click that reaches the notice dismisses it, and Undo with it.
      event.stopPropagation();
      showProblems(context, message, problems);
    });
  }
  new Notice(content, problems.length > 0 ? 0 : NOTICE_MILLIS);
}

/** Shows progress with Cancel in a notice if the work takes a while. A failure is shown, and gives undefined. */
export async function runWithProgress<T>(
  context: Context,
  work: (palee: Palee) => Promise<T>,
  onFailure = (thrown: unknown) => showFailure(context.app, thrown),
): Promise<T | undefined> {
  const content = createFragment();
  const progress = new ProgressPanel(content);
  progress.el.addEventListener('click', (event) => event.stopPropagation());
  let notice: Notice | undefined;
  const timer = window.setTimeout(() => (notice = new Notice(content, 0)), PROGRESS_DELAY_MILLIS);
  try {
    return await context.core.run(work, progress);
  } catch (error) {
    onFailure(error);
    return undefined;
  } finally {
    window.clearTimeout(timer);
    notice?.hide();
  }
}

/** Runs a change and shows its receipt or its failure. */
export async function runChange(
  context: Context,
  work: (palee: Palee) => Promise<Receipt>,
): Promise<Receipt | undefined> {
  const receipt = await runWithProgress(context, work);
  if (receipt) showReceipt(context, receipt);
  return receipt;
}

/** Like `runWithProgress`, for `work` that undoes `operation`. If later study rests on that, offers to undo it too. */
export function runUndo(
  context: Context,
  operation: OperationId,
  work: (palee: Palee) => Promise<Receipt | undefined> = (palee) => palee.undo(operation),
): Promise<Receipt | undefined> {
  return runWithProgress(context, work, (thrown) => {
    const problem = problemOf(thrown);
    if (problem.code !== 'later_study') return showFailure(context.app, thrown);
    const content = createFragment();
    drawProblem(context.app, content, problem, { severity: 'warning' });
    new ButtonComponent(content.createDiv('palee-notice-actions'))
      .setButtonText('Undo all of it')
      .onClick(() => runChange(context, (palee) => palee.undo(operation, true)));
    new Notice(content, 0);
  });
}
