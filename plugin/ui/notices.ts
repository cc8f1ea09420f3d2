// Tells the result of a change in a notice, with Undo, and runs changes that have no dialog.
import { ButtonComponent, Notice } from 'obsidian';
import type { Palee, Problem, Receipt } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';
import { drawProblem } from './problems';
import { ProblemsDialog } from './problems-dialog';
import { ProgressPanel } from './progress';

/** Long enough to read and to reach a button. */
const NOTICE_MILLIS = 12_000;
/** Work that ends sooner shows no progress bar. */
const PATIENCE_MILLIS = 400;

/** Takes whatever a call threw. A failure stays until it is dismissed. */
export function showFailure(plugin: PaleePlugin, thrown: unknown): void {
  const problem = problemOf(thrown);
  if (problem.kind === 'cancelled') new Notice(problem.message);
  else
    new Notice(
      createFragment((el) => drawProblem(plugin.app, el, problem)),
      problem.kind === 'usage' ? NOTICE_MILLIS : 0,
    );
}

export function showProblems(plugin: PaleePlugin, summary: string, problems: Problem[]): void {
  new ProblemsDialog(plugin, summary, problems).open();
}

export function showReceipt(plugin: PaleePlugin, { message, operation, problems }: Receipt): void {
  const content = createFragment();
  content.createDiv({ text: message });
  const actions = content.createDiv('palee-notice-actions');
  const addAction = (text: string) => new ButtonComponent(actions).setButtonText(text);
  if (operation) addAction('Undo').onClick(() => runChange(plugin, (palee) => palee.undo(operation)));
  if (problems.length > 0) {
    addAction('Details').onClick((event) => {
      // A click that reaches the notice dismisses it, and Undo with it.
      event.stopPropagation();
      showProblems(plugin, message, problems);
    });
  }
  new Notice(content, problems.length > 0 ? 0 : NOTICE_MILLIS);
}

/** Shows progress with Cancel in a notice if the work takes a while. A failure is shown, and gives undefined. */
export async function runWithProgress<T>(
  plugin: PaleePlugin,
  work: (palee: Palee) => Promise<T>,
): Promise<T | undefined> {
  const content = createFragment();
  const progress = new ProgressPanel(content);
  progress.el.addEventListener('click', (event) => event.stopPropagation());
  let notice: Notice | undefined;
  const timer = window.setTimeout(() => (notice = new Notice(content, 0)), PATIENCE_MILLIS);
  try {
    return await plugin.core.run(work, progress);
  } catch (error) {
    showFailure(plugin, error);
    return undefined;
  } finally {
    window.clearTimeout(timer);
    notice?.hide();
  }
}

/** Runs a change and shows its receipt or its failure. */
export async function runChange(
  plugin: PaleePlugin,
  work: (palee: Palee) => Promise<Receipt>,
): Promise<Receipt | undefined> {
  const receipt = await runWithProgress(plugin, work);
  if (receipt) showReceipt(plugin, receipt);
  return receipt;
}
