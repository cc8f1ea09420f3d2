// The keys of one of PALEE's views.
import { Scope, type View } from 'obsidian';

/**
 * Obsidian answers an Escape that nobody has handled by going to the latest note. That suits a sidebar, but
 * would put a tab out of sight. Focus may be on the body, so a listener on the view would miss the key.
 */
export function createViewScope({ app, leaf }: View): Scope {
  const scope = new Scope(app.scope);
  scope.register([], 'Escape', (event) => {
    const root = leaf.getRoot();
    // Not `return false`, so that the view's own listeners still get the key.
    if (root !== app.workspace.leftSplit && root !== app.workspace.rightSplit) event.preventDefault();
  });
  return scope;
}
