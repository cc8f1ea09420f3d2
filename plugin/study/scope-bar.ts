// Narrowing to a track, a folder or a tag: the picker, and chips that show the choice and clear it.
import { SuggestModal, setIcon } from 'obsidian';
import type { GoalStanding, Scope, ScopeChoice, ScopePart } from '../../bridge/core';
import type PaleePlugin from '../main';
import { count } from '../ui/numbers';
import { chosenScope, narrowTo } from './chosen-scope';
import { addIconButton } from './controls';

const PART_ICONS: Record<ScopePart, string> = { goal: 'flag', track: 'route', folder: 'folder', tag: 'tag' };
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
    el.addClass('mod-complex');
    const content = el.createDiv('suggestion-content');
    content.createDiv({ cls: 'suggestion-title', text: name });
    content.createDiv({ cls: 'suggestion-note', text: `${count(topics, 'topic')} in this ${part}` });
    setIcon(el.createDiv('suggestion-aux').createSpan('suggestion-flair'), PART_ICONS[part]);
  }

  onChooseSuggestion({ part, name }: ScopeChoice): void {
    this.onChoose({ [part]: name });
  }
}

export function drawScopeChips(
  plugin: PaleePlugin,
  parent: HTMLElement,
  scope: Scope,
  goal?: GoalStanding | null,
): void {
  const chipsEl = parent.createDiv('palee-chips palee-scope');
  for (const [part, icon] of Object.entries(PART_ICONS) as [ScopePart, string][]) {
    const name = scope[part];
    if (!name) continue;
    const chip = chipsEl.createDiv('palee-chip');
    setIcon(chip.createSpan('palee-scope-icon'), icon);
    chip.createSpan({ text: part === 'goal' && goal ? `${goal.topic.title} · ${goal.message}` : name });
    addIconButton(chip, 'x', `Clear ${part}`, () =>
      narrowTo(plugin, { ...chosenScope(plugin), [part]: undefined }),
    );
  }
}
