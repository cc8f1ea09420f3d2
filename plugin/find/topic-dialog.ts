// The confirmed topic: where it is, what its README says, and what to do with it.
import type { ButtonComponent } from 'obsidian';
import type { TopicFolder } from '../../bridge/core';
import { openAdoption } from '../adopt';
import type { Context } from '../context';
import { openToday } from '../study';
import { ChangeDialog } from '../ui/change-dialog';
import { openNote } from '../ui/note-link';

export class TopicDialog extends ChangeDialog {
  private readonly buttons: Record<'adopt' | 'study' | 'open', ButtonComponent>;
  private topic?: TopicFolder;

  constructor(
    context: Context,
    private readonly folder: string,
    private readonly matchedNote: string | null,
    onBack: () => void,
  ) {
    super(context, 'Topic located', 'palee-located');
    const leaveTo = (act: () => unknown) => () => {
      this.close();
      return act();
    };
    this.addButton('Back', leaveTo(onBack)).setClass('mod-secondary');
    this.buttons = {
      adopt: this.addButton(
        'Adopt folder',
        leaveTo(() => this.adopt()),
      ),
      study: this.addButton(
        'Study',
        leaveTo(() => openToday(context, { folder })),
      ),
      open: this.addMainButton(
        'Open',
        leaveTo(() => this.openBestNote()),
      ),
    };
    for (const button of Object.values(this.buttons)) button.setDisabled(true);
  }

  override onOpen(): void {
    this.contentEl.createDiv({ cls: 'palee-located-path', text: this.folder });
    void this.load();
  }

  private async load(): Promise<void> {
    const topic = (this.topic = await this.preview((palee) =>
      palee.topicFolder(this.folder, this.matchedNote),
    ));
    if (!topic) return;
    this.draw(topic);
    const { adopt, study, open } = this.buttons;
    adopt.setDisabled(!topic.can_adopt);
    study.setDisabled(!topic.can_study);
    open.setDisabled(topic.opens === null).buttonEl.focus();
  }

  private draw({ title, summary, boundary, description, contents, advice }: TopicFolder): void {
    const { contentEl } = this;
    contentEl.createDiv({ cls: 'palee-located-title', text: title, prepend: true });
    if (summary || boundary) {
      const quote = contentEl.createDiv('palee-located-summary');
      if (summary) quote.createDiv({ text: summary });
      if (boundary) quote.createDiv({ cls: 'palee-located-boundary', text: `Boundary: ${boundary}` });
    } else {
      const text = description ? 'Its description has no summary yet.' : 'It has no README or folder note.';
      contentEl.createDiv({ cls: 'palee-located-boundary', text });
    }
    contentEl.createDiv({ cls: 'palee-aside', text: advice ? `${contents}. ${advice}` : contents });
  }

  private async openBestNote(): Promise<void> {
    if (this.topic?.opens) await openNote(this.app, this.topic.opens);
  }

  private adopt(): void {
    const folder = this.app.vault.getFolderByPath(this.folder);
    if (folder) openAdoption(this.context, [folder]);
  }
}
