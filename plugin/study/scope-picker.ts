// A prompt for the course, folder, tag, property or hub note to narrow to.
import { SuggestModal } from 'obsidian';
import type { ScopeChoice, ScopeName } from '../../bridge/core';
import type { Context } from '../context';
import { PARTS, SCOPE_INSTRUCTIONS, scopeChoices } from '../ui/scope-choices';
import { drawSuggestion } from '../ui/suggestion';
import { narrowTo } from './chosen-scope';

export const NARROW = 'Narrow to a track, folder or tag';

export class ScopePicker extends SuggestModal<ScopeChoice> {
  constructor(
    private readonly context: Context,
    private readonly onChoose = ({ part, name }: ScopeName): unknown => narrowTo(context, { [part]: name }),
  ) {
    super(context.app);
    this.setPlaceholder(NARROW);
    this.setInstructions(SCOPE_INSTRUCTIONS);
    this.emptyStateText = 'No topic has such a track, folder, tag, property or hub note.';
  }

  getSuggestions(typed: string): Promise<ScopeChoice[]> {
    return scopeChoices(this.context, typed);
  }

  renderSuggestion({ part, name, description }: ScopeChoice, el: HTMLElement): void {
    drawSuggestion(el, name, description, PARTS[part].icon);
  }

  onChooseSuggestion({ part, name }: ScopeChoice): void {
    this.onChoose({ part, name });
  }
}
