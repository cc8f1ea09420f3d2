// Chips that show the names in a scope, remove one and add another.
import { setIcon } from 'obsidian';
import type { GoalStanding, Scope, ScopeEdit } from '../../bridge/core';
import type { Context } from '../context';
import { addIconButton } from '../ui/controls';
import { namesNote } from '../ui/note-link';
import { PARTS } from '../ui/scope-choices';
import { editChosenScope } from './chosen-scope';
import { ScopePicker } from './scope-picker';

/** For what Today is narrowed to. */
export function drawScopeChips(
  context: Context,
  parent: HTMLElement,
  scope: Scope,
  goal?: GoalStanding | null,
): void {
  drawChips(context, parent, scope, (edit) => editChosenScope(context, edit), goal);
}

/** Gives their number. */
export function drawChips(
  context: Context,
  parent: HTMLElement,
  scope: Scope,
  onEdit: (edit: ScopeEdit) => void,
  goal?: GoalStanding | null,
): number {
  const names = context.core.palee?.scopeNames(scope) ?? [];
  if (names.length === 0) return 0;
  const chipsEl = parent.createDiv('palee-chips palee-scope');
  for (const { part, name } of names) {
    const chip = chipsEl.createDiv('palee-chip');
    if (part === 'goal') namesNote(chip, goal?.topic.path);
    setIcon(chip.createSpan('palee-scope-icon'), PARTS[part].icon);
    chip.createSpan({ text: part === 'goal' ? nameOfGoal(context, name, goal) : name });
    addIconButton(chip, 'x', `Clear ${PARTS[part].noun}`, () => onEdit({ remove: { part, name } }));
  }
  addIconButton(chipsEl, 'plus', 'Add a track, folder or tag', () =>
    new ScopePicker(context, (add) => onEdit({ add })).open(),
  );
  return names.length;
}

function nameOfGoal({ core }: Context, id: string, goal?: GoalStanding | null): string {
  if (goal) return `${goal.topic.title} · ${goal.message}`;
  return core.palee?.topicWithId(id)?.title ?? 'A goal that is gone';
}
