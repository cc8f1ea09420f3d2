// Where importing a roadmap starts: the ribbon, the palette, and the menu of a roadmap's file.
import type PaleePlugin from '../main';
import { ImportDialog } from './import-dialog';
import { SourceDialog } from './source-dialog';
import type { Source } from './source';

const ICON = 'route';

/** Previews the roadmap, or first asks for one. */
export function openImport(plugin: PaleePlugin, source?: Source): void {
  if (source) new ImportDialog(plugin, source).open();
  else
    new SourceDialog(plugin, (chosen) =>
      new ImportDialog(plugin, chosen, () => openImport(plugin)).open(),
    ).open();
}

export function registerRoadmap(plugin: PaleePlugin): void {
  plugin.addCommand({
    id: 'import-roadmap',
    name: 'Import a roadmap',
    icon: ICON,
    callback: () => openImport(plugin),
  });
  plugin.addRibbonIcon(ICON, 'Import a roadmap', () => openImport(plugin));
  plugin.registerEvent(
    plugin.app.workspace.on('file-menu', (menu, { path }) => {
      if (!plugin.core.palee?.isRoadmap(path) || !plugin.app.vault.getFileByPath(path)) return;
      menu.addItem((item) =>
        item
          .setSection('palee')
          .setTitle('Import as PALEE roadmap')
          .setIcon(ICON)
          .onClick(() => openImport(plugin, { path })),
      );
    }),
  );
}
