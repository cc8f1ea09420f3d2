// Where adoption starts: the file menus, the palette, and its settings.
import { TFile, TFolder, type TAbstractFile } from 'obsidian';
import type PaleePlugin from '../main';
import { DIFFICULTIES } from '../ui/difficulty';
import { onFileMenu } from '../ui/file-menu';
import { FolderPicker } from '../ui/folder-picker';
import { BatchDialog } from './batch-dialog';
import { NoteDialog } from './note-dialog';

const ICON = 'graduation-cap';

const isNote = (file: TAbstractFile | null | undefined): file is TFile =>
  file instanceof TFile && file.extension === 'md';

/** Opens the dialog for one note, or the one for folders and selections. */
export function openAdoption(plugin: PaleePlugin, files: TAbstractFile[]): void {
  const [first] = files;
  if (files.length === 1 && isNote(first)) new NoteDialog(plugin, first.path).open();
  else new BatchDialog(plugin, files).open();
}

function isNewNote(plugin: PaleePlugin, file: TAbstractFile | null): file is TFile {
  return isNote(file) && !plugin.core.palee?.topicAt(file.path);
}

export function chooseFolderToAdopt(plugin: PaleePlugin): void {
  new FolderPicker(plugin.app, 'Choose a folder to adopt', (folder) => openAdoption(plugin, [folder])).open();
}

function addCommands(plugin: PaleePlugin): void {
  const { app } = plugin;
  plugin.addCommand({
    id: 'adopt-note',
    name: 'Adopt current note',
    icon: ICON,
    checkCallback: (checking) => {
      const file = app.workspace.getActiveFile();
      if (!isNewNote(plugin, file)) return false;
      if (!checking) openAdoption(plugin, [file]);
      return true;
    },
  });
  plugin.addCommand({
    id: 'adopt-folder',
    name: 'Adopt a folder',
    icon: ICON,
    callback: () => chooseFolderToAdopt(plugin),
  });
  plugin.addCommand({
    id: 'adopt-vault',
    name: 'Adopt the whole vault',
    icon: ICON,
    callback: () => openAdoption(plugin, [app.vault.getRoot()]),
  });
}

function addSettings(plugin: PaleePlugin): void {
  plugin.settingTab.addGroup({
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
          validate: (patterns) => plugin.core.palee?.checkPatterns(patterns)?.message,
        },
      },
    ],
  });
}

export function registerAdopt(plugin: PaleePlugin): void {
  onFileMenu(plugin, (add, chosen) => {
    if (!chosen.some((file) => file instanceof TFolder || isNewNote(plugin, file))) return;
    const files = chosen.filter((file) => file instanceof TFolder || isNote(file));
    add('Adopt as PALEE topic', ICON, () => openAdoption(plugin, files));
  });
  addCommands(plugin);
  addSettings(plugin);
}
