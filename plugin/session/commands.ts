// Starting and ending a study session. Each shows its own failure, and never rejects.
import { Notice, type Component } from 'obsidian';
import type { Context } from '../context';
import { runWithProgress } from '../ui/notices';
import { saveTypedNotes } from './notes-field';

export const SESSION_ICON = 'timer';

const startListeners = new Set<() => void>();

/** For a session that the learner starts here, and not one that turns up from the terminal. */
export function onSessionStart(owner: Component, listener: () => void): void {
  startListeners.add(listener);
  owner.register(() => startListeners.delete(listener));
}

export async function startSession(context: Context, topic: string): Promise<void> {
  if (await runWithProgress(context, (palee) => palee.startSession(topic)))
    for (const listener of startListeners) listener();
  context.changes.refresh();
}

export async function endSession(context: Context): Promise<void> {
  if (!(await saveTypedNotes())) return;
  const receipt = await runWithProgress(context, (palee) => palee.endSession(undefined, ''));
  if (receipt) new Notice(receipt.message);
  context.changes.refresh();
}
