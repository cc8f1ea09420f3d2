// Create topic: a folder with a README, which opens once it is made.
import type { NewTopic } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { addField } from '../ui/field';
import { openNote } from '../ui/note-link';

export class CreateTopicDialog extends ChangeDialog {
  private readonly topic: Required<NewTopic>;

  constructor(context: Context, path: string, onBack?: () => void) {
    super(context, 'Create topic');
    this.topic = { path, definition: '', boundary: '' };
    this.addText('Folder', 'path', 'Biology/Genetics');
    this.addText('Definition', 'definition', 'What it is, in one sentence (optional)');
    this.addText('Boundary', 'boundary', 'What belongs here (optional)');
    this.contentEl.createDiv({
      cls: 'palee-aside',
      text: 'The folder gets a README with these sections, which you can study at once. You can undo it.',
    });
    this.addButton(onBack ? 'Back' : 'Cancel', () => this.leave(onBack));
    this.addMainButton('Create', () => this.create());
  }

  private addText(name: string, key: keyof NewTopic, placeholder: string): void {
    addField(this.contentEl, name, (field) =>
      field.addText((text) => {
        text.setPlaceholder(placeholder).setValue(this.topic[key]);
        text.onChange((value) => {
          this.topic[key] = value;
          this.clearFailure();
        });
        text.inputEl.addEventListener('keydown', (event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          void this.create();
        });
      }),
    );
  }

  private async create(): Promise<void> {
    let readme = '';
    const receipt = await this.change(async (palee) => {
      const created = await palee.createTopic(this.topic);
      readme = created.readme;
      return created.receipt;
    });
    if (receipt) await openNote(this.app, readme);
  }
}
