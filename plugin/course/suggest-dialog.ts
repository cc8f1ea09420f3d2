// The prerequisites that a course's notes suggest, to tick and add.
import type { ButtonComponent } from 'obsidian';
import type { Scope } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { count } from '../ui/numbers';
import { addSummary } from '../ui/summary';
import { SuggestionList } from './suggestion-list';

export class SuggestDialog extends ChangeDialog {
  private readonly summaryEl = addSummary(this.contentEl, 'Reading notes…');
  private readonly list = new SuggestionList(this.contentEl, () => this.drawButton());
  private readonly addAllButton: ButtonComponent;

  constructor(
    context: Context,
    private readonly course: Scope,
  ) {
    super(context, 'Suggested prerequisites', 'mod-wide', 'mod-tall');
    this.addButton('Cancel', () => this.close());
    this.addAllButton = this.addMainButton('Add', () =>
      this.change((palee) => palee.acceptSuggestions(this.list.ticked)),
    ).setDisabled(true);
  }

  override async onOpen(): Promise<void> {
    const found = await this.preview(
      (palee) => palee.suggestPrerequisites({ scope: this.course }),
      ({ phase, done, message }) => phase === 'reading' && done > 0 && this.summaryEl.setText(message),
    );
    if (!found) return;
    this.summaryEl.setText(found.summary);
    this.list.show(found.suggestions);
    this.drawButton();
  }

  protected override get isEdited(): boolean {
    return this.list.isEdited;
  }

  protected override onPreviewFailed(): void {
    this.summaryEl.setText('There are no suggestions.');
  }

  private drawButton(): void {
    const { length } = this.list.ticked;
    this.addAllButton
      .setButtonText(length > 0 ? `Add ${count(length, 'prerequisite')}` : 'Add')
      .setDisabled(length === 0);
  }
}
