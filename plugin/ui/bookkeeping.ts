// Hides PALEE's bookkeeping rows in a topic's Properties panel, by marks that the style sheet looks for.
import { FileView } from 'obsidian';
import type { Context, Registry } from '../context';

const HIDING = 'palee-hides-bookkeeping';
const TOPIC_TAB = 'data-shows-palee-topic';

export function registerBookkeeping(context: Context, registry: Registry): void {
  const { workspace } = context.app;
  const hide = (isHidden: boolean) => {
    workspace.iterateAllLeaves(({ view }) => {
      // Each pop-out window has its own body.
      view.containerEl.doc.body.toggleClass(HIDING, isHidden);
      const file = isHidden && view instanceof FileView ? view.file : null;
      view.containerEl.toggleAttribute(TOPIC_TAB, Boolean(file && context.core.palee?.topicAt(file.path)));
    });
  };
  const follow = () => hide(context.settings.current?.hideBookkeeping ?? false);
  context.settings.onChange(follow);
  context.lifetime.registerEvent(workspace.on('layout-change', follow));
  context.lifetime.registerEvent(workspace.on('file-open', follow));
  context.changes.watch(context.lifetime, follow);
  context.lifetime.register(() => hide(false));

  registry.addSettings({
    heading: 'Topics',
    items: [
      {
        name: 'Hide bookkeeping properties',
        desc: "Hides rows such as the id and the ease factor in a topic's Properties panel. They stay in the note.",
        control: { type: 'toggle', key: 'hideBookkeeping' },
      },
    ],
  });
}
