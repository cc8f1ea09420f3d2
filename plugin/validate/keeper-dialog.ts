// A duplicate id: the user picks the note that keeps it, and the others get new ones.
import type { ButtonComponent } from 'obsidian';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { ProblemList } from '../ui/problems';
import { VirtualList } from '../ui/virtual-list';
import { formatMoment } from '../ui/moment';

export class KeeperDialog extends ChangeDialog {
  private keeper?: string;
  private readonly list: VirtualList<string>;
  private readonly problems: ProblemList;
  private readonly keepButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly holders: string[],
  ) {
    super(context, 'Which note keeps the id?', 'palee-keeper');
    const el = this.contentEl;
    const text =
      'Prerequisites that name the id will mean the note you pick. Each of the others becomes a topic of its own.';
    el.createDiv({ cls: 'palee-keeper-intro', text });
    this.list = new VirtualList(el, {
      cls: 'palee-short-list',
      rowHeight: 53,
      drawRow: (path, rowEl) => this.drawHolder(path, rowEl),
    });
    this.problems = new ProblemList(this.app, el, { onOpen: () => this.close() });
    this.buttonsEl.createDiv({ cls: 'palee-aside', text: 'No note is deleted. You can undo this.' });
    this.addButton('Cancel', () => this.close());
    this.keepButton = this.addMainButton('Repair', () => this.repair()).setDisabled(true);
  }

  override onOpen(): void {
    this.list.setItems(this.holders);
  }

  private drawHolder(path: string, el: HTMLElement): void {
    el.setAttr('data-path', path);
    const label = el.createEl('label', 'palee-row mod-two-lines');
    const radio = label.createEl('input', { type: 'radio', attr: { name: 'palee-keeper' } });
    radio.checked = path === this.keeper;
    label.toggleClass('is-chosen', radio.checked);
    radio.addEventListener('change', () => void this.choose(path));
    const text = label.createDiv('palee-row-text');
    text.createDiv({ text: path });
    const modified = this.app.vault.getFileByPath(path)?.stat.mtime;
    if (modified) text.createDiv({ cls: 'palee-aside', text: `Modified: ${formatMoment(modified)}` });
    const fate = radio.checked ? 'Keeps the id' : 'Gets a new id';
    if (this.keeper) label.createDiv({ cls: 'palee-row-reason', text: fate });
  }

  private async choose(keeper: string): Promise<void> {
    this.keeper = keeper;
    this.list.setItems(this.holders);
    this.keepButton.setDisabled(true);
    const preview = await this.preview((palee) => palee.previewRepair({ keep: [keeper] }));
    if (!preview) return;
    this.problems.show([], preview.problems);
    this.keepButton.setDisabled(preview.repairs.length === 0);
  }

  private async repair(): Promise<void> {
    const { keeper } = this;
    if (keeper) await this.change((palee) => palee.repair({ keep: [keeper] }));
  }
}
