// Opens the map, or brings an open one to the front.
import type { MapRequest } from '../../../bridge/core';
import type { Context } from '../../context';

export const MAP_VIEW = 'palee-map';
export const MAP_ICON = 'network';

/** Surroundings open beside the note, and anything else in a tab. Without a request, the map stays as it was. */
export async function openMap({ app: { workspace } }: Context, request?: MapRequest): Promise<void> {
  const isBeside = request?.surroundings ?? false;
  const open = workspace
    .getLeavesOfType(MAP_VIEW)
    .find((leaf) => (leaf.getRoot() === workspace.rightSplit) === isBeside);
  const leaf = open ?? (isBeside ? workspace.getRightLeaf(false) : null) ?? workspace.getLeaf('tab');
  if (request || !open) await leaf.setViewState({ type: MAP_VIEW, state: { ...request }, active: true });
  await workspace.revealLeaf(leaf);
}
