// Where importing a roadmap starts: the ribbon, the palette, and the menu of a roadmap's file.
import { TFile } from 'obsidian';
import type { Context, Registry } from '../context';
import { onFileMenu } from '../ui/file-menu';
import { ImportDialog } from './import-dialog';
import { SourceDialog } from './source-dialog';
import type { Source } from './source';

export { saveAsNote } from './save';
export { RoadmapEditor } from './text-editor';

const ICON = 'route';

/** Previews the source, or first asks for one. `{ text: '' }` opens on an empty field, and `back` leads out again. */
export function openImport(context: Context, source?: Source, back?: () => void): void {
  if (source) new ImportDialog(context, source, back).open();
  else new SourceDialog(context, (chosen) => openImport(context, chosen, () => openImport(context))).open();
}

export function registerRoadmap(context: Context, registry: Registry): void {
  registry.addCommand({
    id: 'import-roadmap',
    name: 'Import a roadmap',
    icon: ICON,
    callback: () => openImport(context),
  });
  registry.addRibbonIcon(ICON, 'Import a roadmap', () => openImport(context));
  onFileMenu(context, (add, [file, ...others]) => {
    if (file instanceof TFile && others.length === 0 && context.core.palee?.isRoadmap(file.path))
      add('Import as PALEE roadmap', ICON, () => openImport(context, { path: file.path }));
  });
}
