// Chips that show what Today is narrowed to, and clear it.
import { setIcon } from 'obsidian';
import type { GoalStanding, Scope, ScopePart } from '../../bridge/core';
import type PaleePlugin from '../main';
import { chosenScope, narrowTo } from './chosen-scope';
import { addIconButton } from './controls';

export const PART_ICONS: Record<ScopePart, string> = {
  goal: 'flag',
  track: 'route',
  folder: 'folder',
  tag: 'tag',
};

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
