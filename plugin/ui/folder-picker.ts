// Choosing a folder: in a prompt, or by suggestions under a text field.
import {
  AbstractInputSuggest,
  FuzzySuggestModal,
  prepareSimpleSearch,
  type App,
  type TFolder,
} from 'obsidian';

function foldersOf(app: App): TFolder[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return app.vault.getAllFolders().sort((a, b) => collator.compare(a.path, b.path));
}

export class FolderPicker extends FuzzySuggestModal<TFolder> {
  constructor(
    app: App,
    placeholder: string,
    private readonly onChoose: (folder: TFolder) => void,
  ) {
    super(app);
    this.setPlaceholder(placeholder);
    this.emptyStateText = 'No folder has that name.';
  }

  getItems(): TFolder[] {
    return foldersOf(this.app);
  }

  getItemText(folder: TFolder): string {
    return folder.path;
  }

  onChooseItem(folder: TFolder): void {
    this.onChoose(folder);
  }
}

/** A choice fills the field and fires its `input` event, as typing would. */
export class FolderSuggest extends AbstractInputSuggest<TFolder> {
  constructor(
    app: App,
    private readonly inputEl: HTMLInputElement,
  ) {
    super(app, inputEl);
  }

  getSuggestions(query: string): TFolder[] {
    const matches = prepareSimpleSearch(query);
    return foldersOf(this.app).filter(({ path }) => path !== query && matches(path));
  }

  renderSuggestion(folder: TFolder, el: HTMLElement): void {
    el.setText(folder.path);
  }

  override selectSuggestion(folder: TFolder): void {
    this.setValue(folder.path);
    this.inputEl.trigger('input');
    this.close();
  }
}
