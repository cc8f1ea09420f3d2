// Jumping to a typed path, with the folders that fit it so far.
import { SuggestModal } from 'obsidian';
import type { Found } from '../../bridge/core';
import type { Context } from '../context';

const MAX_SUGGESTIONS = 50;

export class PathPrompt extends SuggestModal<Found> {
  constructor(
    private readonly context: Context,
    private readonly onChoose: (folder: string) => void,
  ) {
    super(context.app);
    this.setPlaceholder('Type the path of a folder');
    this.emptyStateText = 'No folder within six layers has that path.';
  }

  getSuggestions(typed: string): Promise<Found[]> {
    return this.context.core.run((palee) => palee.suggestFolders(typed, MAX_SUGGESTIONS)).catch(() => []);
  }

  renderSuggestion({ path, summary }: Found, el: HTMLElement): void {
    el.createDiv({ text: path || '/' });
    if (summary) el.createDiv({ cls: 'palee-found-summary', text: summary });
  }

  onChooseSuggestion({ path }: Found): void {
    this.onChoose(path);
  }
}
