// Shows the roadmap drafted from a folder, to edit and then to import or save.
import { Setting, type TFolder, type ToggleComponent } from 'obsidian';
import type PaleePlugin from '../main';
import { ImportDialog } from '../roadmap/import-dialog';
import { FolderPicker } from '../ui/folder-picker';
import { RoadmapTextDialog } from './roadmap-text-dialog';

export function chooseFolderToDraft(plugin: PaleePlugin): void {
  new FolderPicker(plugin.app, 'Choose a folder to draft', (folder) =>
    new DraftDialog(plugin, folder).open(),
  ).open();
}

export class DraftDialog extends RoadmapTextDialog {
  private readonly option: Setting;
  private supporting!: ToggleComponent;
  private hasDraft = false;

  constructor(plugin: PaleePlugin, folder: TFolder) {
    super(plugin, `Draft a roadmap from ${folder.isRoot() ? 'the vault' : folder.name}`, folder.path);
    this.option = new Setting(this.contentEl)
      .setName('Include supporting notes')
      .setDesc('Overviews, and the notes beside a lesson such as its assignment.')
      .addToggle((toggle) => (this.supporting = toggle.onChange(() => this.draft())));
    this.option.settingEl.hide();
    this.addButton('Cancel', () => this.close());
    this.needsText(this.addButton('Save as note', () => this.save()));
    this.needsText(this.addMainButton('Preview import', () => this.previewImport()));
  }

  override onOpen(): void {
    if (!this.hasDraft) void this.draft();
  }

  /** Drafting again would throw the edits away. */
  protected override onEdit(): void {
    this.option.setDisabled(true);
  }

  private async draft(): Promise<void> {
    const request = { folder: this.folder, supporting: this.supporting.getValue() };
    const draft = await this.show((palee) => palee.draft(request));
    this.hasDraft = draft !== undefined;
    if (draft) this.option.settingEl.toggle(draft.has_supporting);
  }

  private previewImport(): void {
    const source = { file: new File([this.text], 'Draft.yaml') };
    this.close();
    new ImportDialog(this.plugin, source, () => this.open()).open();
  }
}
