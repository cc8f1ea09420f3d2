// Where the vault check starts.
import type { Context, Registry } from '../context';
import { CHECK_ICON, CHECK_VIEW, CheckView } from './check-view';

/** Shows the check's tab, and checks afresh. */
export async function openCheck(context: Context): Promise<void> {
  const { workspace } = context.app;
  const [open] = workspace.getLeavesOfType(CHECK_VIEW);
  if (!open) return workspace.getLeaf('tab').setViewState({ type: CHECK_VIEW, active: true });
  await workspace.revealLeaf(open);
  if (open.view instanceof CheckView) open.view.checkNow();
}

export function registerValidate(context: Context, registry: Registry): void {
  registry.registerView(CHECK_VIEW, (leaf) => new CheckView(leaf, context));
  registry.addCommand({
    id: 'check-vault',
    name: 'Check vault',
    icon: CHECK_ICON,
    callback: () => openCheck(context),
  });
}
