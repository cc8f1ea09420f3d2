// Asks for a track, a folder or a tag.
import { SuggestModal } from 'obsidian';
import type { MapRequest, Scope, ScopeChoice } from '../../bridge/core';
import type PaleePlugin from '../main';
import { count } from '../ui/numbers';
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

const MOST = 100;
const ICONS = { track: 'route', folder: 'folder', tag: 'tag', goal: 'flag' };

function courseOf({ part, name, topics }: ScopeChoice): Course {
  return {
    name,
    icon: ICONS[part],
    note: `${count(topics, 'topic')} in this ${part}`,
    request: { scope: { [part]: name } },
  };
}

export class CoursePicker extends SuggestModal<Course> {
  /** `standing` are offered first, until something is typed. */
  constructor(
    private readonly plugin: PaleePlugin,
    private readonly standing: Course[],
    private readonly onChoose: (course: Course) => void,
  ) {
    super(plugin.app);
    this.setPlaceholder('Choose a track, a folder or a tag');
    this.emptyStateText = 'No track, folder or tag with topics has that name.';
  }

  async getSuggestions(typed: string): Promise<Course[]> {
    const choices = await this.plugin.core
      .run((palee) => Promise.resolve(palee.scopeChoices(typed, MOST)))
      .catch(() => []);
    return [...(typed ? [] : this.standing), ...choices.map(courseOf)];
  }

  renderSuggestion({ name, icon, note }: Course, el: HTMLElement): void {
    drawSuggestion(el, name, note, icon);
  }

  onChooseSuggestion(course: Course): void {
    this.onChoose(course);
  }
}
