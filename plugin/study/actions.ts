// What can be done with topics, from wherever it is asked for. Each shows its own failure, and never rejects.
import type { View } from 'obsidian';
import type { Receipt, RoundStart, Scope, StatusChange } from '../../bridge/core';
import type { Context } from '../context';
import { startSession } from '../session';
import { runChange, runWithProgress } from '../ui/notices';
import { showTab } from '../ui/stage';
import { AssessDialog } from './assess-dialog';
import { narrowTo } from './chosen-scope';
import { PROGRESS_VIEW, REVIEW_VIEW, TODAY_VIEW } from './view-types';

/** The part of the Study tab that is needed here. Its class imports this file, so it is not imported back. */
export interface RoundView extends View {
  /** Shows the round's current page, and takes the focus. */
  enter(): Promise<void>;
}

/** Without a scope it stays narrowed as it was, and `{}` shows the whole vault. */
export async function openToday(context: Context, scope?: Scope): Promise<void> {
  if (scope) narrowTo(context, scope);
  await context.app.workspace.ensureSideLeaf(TODAY_VIEW, 'right', { active: true, reveal: true });
}

export async function openProgress(context: Context): Promise<void> {
  await showTab(context, PROGRESS_VIEW);
}

/** Goes through the day's queue. */
export async function study(context: Context, start: RoundStart = {}): Promise<void> {
  // Queued before the tab opens, so that its first page is of this round.
  void runWithProgress(context, (palee) => palee.moveInRound(0, { start }));
  await ((await showTab(context, REVIEW_VIEW)) as RoundView).enter();
}

/** `topic` is a path or an id, here and below. The day's queue follows it. */
export function reviewTopic(context: Context, topic: string): Promise<void> {
  return study(context, { topic });
}

/** `onSaved` takes the receipt in place of a notice. */
export async function assessTopic(
  context: Context,
  topic: string,
  onSaved?: (receipt: Receipt) => void,
): Promise<void> {
  const preview = await runWithProgress(context, (palee) => palee.previewAssessment({ topic }));
  if (preview) new AssessDialog(context, preview, onSaved).open();
}

/** Takes notes and folders. */
export async function markKnown(context: Context, paths: string[]): Promise<void> {
  await runChange(context, (palee) => palee.markKnown(paths));
}

/** Takes notes and folders. */
export async function setStatus(context: Context, paths: string[], change: StatusChange): Promise<void> {
  await runChange(context, (palee) => palee.setStatus(paths, change));
}

export async function startSessionInToday(context: Context, topic: string): Promise<void> {
  // In this order, so that the session's field has the focus last.
  await openToday(context);
  await startSession(context, topic);
}
