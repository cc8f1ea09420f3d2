// Hides PALEE's bookkeeping rows in a topic's Properties panel, by a class that the style sheet looks for.
import type PaleePlugin from '../main';

const HIDING = 'palee-hides-bookkeeping';

export function registerBookkeeping(plugin: PaleePlugin): void {
  const { workspace } = plugin.app;
  const hide = (isHidden: boolean) => {
    // Each pop-out window has its own body.
    workspace.iterateAllLeaves(({ view }) => view.containerEl.doc.body.toggleClass(HIDING, isHidden));
  };
  const follow = () => hide(plugin.settings.current?.hideBookkeeping ?? false);
  plugin.settings.onChange(follow);
  plugin.registerEvent(workspace.on('layout-change', follow));
  plugin.register(() => hide(false));

  plugin.settingTab.addGroup({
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
