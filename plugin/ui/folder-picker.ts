// A prompt for a folder.
import { FuzzySuggestModal, type App, type TFolder } from 'obsidian';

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
