// Asks for a course, a folder, a tag, a property or a hub note.
import { SuggestModal } from 'obsidian';
import type { MapRequest, Scope, ScopeChoice } from '../../bridge/core';
import type { Context } from '../context';
import { PARTS, SCOPE_INSTRUCTIONS, scopeChoices } from '../ui/scope-choices';
import { drawSuggestion } from '../ui/suggestion';

export interface Course {
  name: string;
  icon: string;
  note: string;
  request: MapRequest & { scope: Scope };
}

export const WHOLE_VAULT: Course = {
  name: 'All topics',
  icon: 'library',
  note: 'The whole vault',
  request: { scope: {} },
};

export const SURROUNDINGS: Course = {
  name: 'Around the open note',
  icon: 'locate-fixed',
  note: 'What it builds on and leads to',
  request: { scope: {}, surroundings: true },
};

function courseOf({ part, name, description }: ScopeChoice): Course {
  return { name, icon: PARTS[part].icon, note: description, request: { scope: { [part]: name } } };
}

export class CoursePicker extends SuggestModal<Course> {
  /** `pinned` are offered first, until something is typed. */
  constructor(
    private readonly context: Context,
    private readonly pinned: Course[],
    private readonly onChoose: (course: Course) => void,
  ) {
    super(context.app);
    this.setPlaceholder('Choose a track, a folder or a tag');
    this.setInstructions(SCOPE_INSTRUCTIONS);
    this.emptyStateText = 'No track, folder or tag with topics has that name.';
  }

  async getSuggestions(typed: string): Promise<Course[]> {
    const choices = await scopeChoices(this.context, typed);
    return [...(typed ? [] : this.pinned), ...choices.map(courseOf)];
  }

  renderSuggestion({ name, icon, note }: Course, el: HTMLElement): void {
    drawSuggestion(el, name, note, icon);
  }

  onChooseSuggestion(course: Course): void {
    this.onChoose(course);
  }
}
