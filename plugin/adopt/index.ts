// Where adoption starts: the file menus, the palette, and its settings.
import { TFile, TFolder, type TAbstractFile } from 'obsidian';
import type { Context, Registry } from '../context';
import { currentNote } from '../ui/current-topic';
import { DIFFICULTIES } from '../ui/difficulty';
import { onFileMenu } from '../ui/file-menu';
import { FolderPicker } from '../ui/folder-picker';
import { BatchDialog } from './batch-dialog';
import { NoteDialog } from './note-dialog';

export { registerUntrack, UNTRACK_ACTION } from './untrack';

const ICON = 'graduation-cap';

/** Opens the dialog for one note, or the one for folders and selections. */
export function openAdoption(context: Context, files: TAbstractFile[]): void {
  const [first] = files;
  if (files.length === 1 && first instanceof TFile) new NoteDialog(context, first.path).open();
  else new BatchDialog(context, files).open();
}

/** Until the core runs it is offered, and the dialog tells. */
function canAdopt({ core }: Context, file: TAbstractFile): boolean {
  return core.palee?.canAdopt(file.path, file instanceof TFolder) ?? true;
}

export function chooseFolderToAdopt(context: Context): void {
  new FolderPicker(context, 'Choose a folder to adopt', (folder) => openAdoption(context, [folder])).open();
}

function addCommands(context: Context, registry: Registry): void {
  const { app } = context;
  registry.addCommand({
    id: 'adopt-note',
    name: 'Adopt current note',
    icon: ICON,
    checkCallback: (checking) => {
      const file = currentNote(context);
      if (!file || !canAdopt(context, file)) return false;
      if (!checking) openAdoption(context, [file]);
      return true;
    },
  });
  registry.addCommand({
    id: 'adopt-folder',
    name: 'Adopt a folder',
    icon: ICON,
    callback: () => chooseFolderToAdopt(context),
  });
  registry.addCommand({
    id: 'adopt-vault',
    name: 'Adopt the whole vault',
    icon: ICON,
    callback: () => openAdoption(context, [app.vault.getRoot()]),
  });
}

function addSettings(context: Context, registry: Registry): void {
  registry.addSettings({
    heading: 'Adopting',
    items: [
      {
        name: 'Default difficulty',
        desc: 'For a new topic whose note or roadmap gives none.',
        control: { type: 'dropdown', key: 'defaultDifficulty', options: DIFFICULTIES },
      },
      {
        name: 'Always exclude',
        desc: 'Notes that match one of these patterns are left out when you adopt many. Give one on each line.',
        control: {
          type: 'textarea',
          key: 'alwaysExclude',
          placeholder: 'Journal/\n*draft*',
          rows: 4,
          validate: (patterns) => context.core.palee?.checkPatterns(patterns)?.message,
        },
      },
    ],
  });
}

export function registerAdopt(context: Context, registry: Registry): void {
  onFileMenu(context, (add, chosen) => {
    if (!chosen.some((file) => canAdopt(context, file))) return;
    // The preview counts the topics among them.
    const files = chosen.filter((file) => canAdopt(context, file) || context.core.palee?.topicAt(file.path));
    add('Adopt as PALEE topic', ICON, () => openAdoption(context, files));
  });
  addCommands(context, registry);
  addSettings(context, registry);
}
