// Opens "Find my level". It is here since the features that offer it are those that its tab is built from.
import type { Scope } from '../../bridge/core';
import type { Context } from '../context';

export const PLACEMENT_VIEW = 'palee-placement';
export const FIND_LEVEL = { name: 'Find my level', icon: 'signpost' };

/** Goes back to a tab that is open on this scope, so that its answers are not lost. */
export async function findMyLevel({ app: { workspace } }: Context, scope: Scope): Promise<void> {
  const open = workspace
    .getLeavesOfType(PLACEMENT_VIEW)
    .find((leaf) => JSON.stringify(leaf.getViewState().state?.scope) === JSON.stringify(scope));
  const leaf = open ?? workspace.getLeaf('tab');
  if (!open) await leaf.setViewState({ type: PLACEMENT_VIEW, state: { scope }, active: true });
  await workspace.revealLeaf(leaf);
  workspace.setActiveLeaf(leaf, { focus: true });
}
