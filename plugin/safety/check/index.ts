// Where the vault check starts.
import type PaleePlugin from '../../main';
import { CHECK_ICON, CHECK_VIEW, CheckView } from './check-view';

/** Shows the check's tab, and checks afresh. */
export async function openCheck(plugin: PaleePlugin): Promise<void> {
  const { workspace } = plugin.app;
  const [open] = workspace.getLeavesOfType(CHECK_VIEW);
  if (!open) return workspace.getLeaf('tab').setViewState({ type: CHECK_VIEW, active: true });
  await workspace.revealLeaf(open);
  if (open.view instanceof CheckView) open.view.checkNow();
}

export function registerCheck(plugin: PaleePlugin): void {
  plugin.registerView(CHECK_VIEW, (leaf) => new CheckView(leaf, plugin));
  plugin.addCommand({
    id: 'check-vault',
    name: 'Check vault',
    icon: CHECK_ICON,
    callback: () => openCheck(plugin),
  });
}
