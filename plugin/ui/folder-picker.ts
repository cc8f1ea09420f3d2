// A prompt for a folder.
import { SuggestModal, type TFolder } from 'obsidian';
import type { Palee } from '../../bridge/core';
import type { Context } from '../context';

const MAX_SUGGESTIONS = 100;

const ROOT = '/';

export class FolderPicker extends SuggestModal<string> {
  private offersRoot = false;

  constructor(
    private readonly context: Context,
    placeholder: string,
    private readonly onChoose: (folder: TFolder) => void,
  ) {
    super(context.app);
    this.setPlaceholder(placeholder);
    this.emptyStateText = 'No folder has that name.';
  }

  withRoot(): this {
    this.offersRoot = true;
    return this;
  }

  /** The folders are Obsidian's own list, so the prompt need not wait for the first scan. */
  getSuggestions(typed: string): string[] | Promise<string[]> {
    const { core } = this.context;
    const folders = this.app.vault.getAllFolders().map(({ path }) => path);
    const root = this.offersRoot && ['', ROOT].includes(typed.trim()) ? [ROOT] : [];
    const match = (palee: Palee) => [...root, ...palee.matchFolders(folders, typed, MAX_SUGGESTIONS)];
    return core.palee
      ? match(core.palee)
      : core.run((palee) => Promise.resolve(match(palee))).catch(() => []);
  }

  renderSuggestion(path: string, el: HTMLElement): void {
    el.setText(path === ROOT ? 'The whole vault' : path);
  }

  onChooseSuggestion(path: string): void {
    const folder = path === ROOT ? this.app.vault.getRoot() : this.app.vault.getFolderByPath(path);
    if (folder) this.onChoose(folder);
  }
}
