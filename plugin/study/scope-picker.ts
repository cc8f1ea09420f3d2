// A prompt for the track, folder or tag to narrow to.
import { SuggestModal } from 'obsidian';
import type { Scope, ScopeChoice } from '../../bridge/core';
import type PaleePlugin from '../main';
import { count } from '../ui/numbers';
import { drawSuggestion } from '../ui/suggestion';
import { narrowTo } from './chosen-scope';
import { PART_ICONS } from './scope-chips';

const MOST_CHOICES = 100;

export const NARROW = 'Narrow to a track, folder or tag';

export class ScopePicker extends SuggestModal<ScopeChoice> {
  constructor(
    private readonly plugin: PaleePlugin,
    private readonly onChoose = (scope: Scope): unknown => narrowTo(plugin, scope),
  ) {
    super(plugin.app);
    this.setPlaceholder(NARROW);
    this.emptyStateText = 'No topic has such a track, folder or tag.';
  }

  getSuggestions(typed: string): Promise<ScopeChoice[]> {
    return this.plugin.core
      .run((palee) => Promise.resolve(palee.scopeChoices(typed, MOST_CHOICES)))
      .catch(() => []);
  }

  renderSuggestion({ part, name, topics }: ScopeChoice, el: HTMLElement): void {
    drawSuggestion(el, name, `${count(topics, 'topic')} in this ${part}`, PART_ICONS[part]);
  }

  onChooseSuggestion({ part, name }: ScopeChoice): void {
    this.onChoose({ [part]: name });
  }
}
