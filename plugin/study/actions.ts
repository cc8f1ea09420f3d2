// What can be done with topics, from wherever it is asked for. Each shows its own failure, and never rejects.
import type { RoundStart, Scope } from '../../bridge/core';
import type PaleePlugin from '../main';
import { runChange, runWithProgress } from '../ui/notices';
import { AssessDialog } from './assess-dialog';
import { narrowTo } from './chosen-scope';
import type { ReviewView } from './review/view';
import { PROGRESS_VIEW, REVIEW_VIEW, TODAY_VIEW } from './view-types';

/** Without a scope it stays narrowed as it was, and `{}` shows the whole vault. */
export async function openToday(plugin: PaleePlugin, scope?: Scope): Promise<void> {
  if (scope) narrowTo(plugin, scope);
  await plugin.app.workspace.ensureSideLeaf(TODAY_VIEW, 'right', { active: true, reveal: true });
}

export async function openProgress(plugin: PaleePlugin): Promise<void> {
  await showTab(plugin, PROGRESS_VIEW);
}

/** Goes through the day's queue. */
export async function study(plugin: PaleePlugin, start: RoundStart = {}): Promise<void> {
  // Queued before the tab opens, so that its first page is of this round.
  void runWithProgress(plugin, (palee) => palee.moveInRound(0, { start }));
  const leaf = await showTab(plugin, REVIEW_VIEW);
  await (leaf.view as ReviewView).enter();
}

/** `topic` is a path or an id, here and below. The day's queue follows it. */
export function reviewTopic(plugin: PaleePlugin, topic: string): Promise<void> {
  return study(plugin, { topic });
}

export async function assessTopic(plugin: PaleePlugin, topic: string, onSaved?: () => void): Promise<void> {
  const preview = await runWithProgress(plugin, (palee) => palee.previewAssessment({ topic }));
  if (preview) new AssessDialog(plugin, preview, onSaved).open();
}

/** Takes notes and folders. */
export async function markKnown(plugin: PaleePlugin, paths: string[]): Promise<void> {
  await runChange(plugin, (palee) => palee.markKnown(paths));
}

export async function setPaused(plugin: PaleePlugin, topic: string, paused: boolean): Promise<void> {
  await runChange(plugin, (palee) => palee.setPaused(topic, paused));
}

export async function startSession(plugin: PaleePlugin, topic: string): Promise<void> {
  await runWithProgress(plugin, (palee) => palee.startSession(topic));
  plugin.changes.refresh();
  await openToday(plugin);
}

async function showTab({ app: { workspace } }: PaleePlugin, type: string) {
  const [open] = workspace.getLeavesOfType(type);
  const leaf = open ?? workspace.getLeaf('tab');
  if (!open) await leaf.setViewState({ type, active: true });
  await workspace.revealLeaf(leaf);
  workspace.setActiveLeaf(leaf, { focus: true });
  return leaf;
}
