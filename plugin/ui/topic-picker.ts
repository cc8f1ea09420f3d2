// Choosing a topic by its title, in a prompt.
import { SuggestModal } from 'obsidian';
import type { TopicLabel } from '../../bridge/core';
import type { Context } from '../context';
import { drawTopicSuggestion } from './suggestion';

export interface TopicChoice {
  onChoose: (topic: TopicLabel) => void;
  /** Leaves out topics, such as those already chosen. */
  admits?: (topic: TopicLabel) => boolean;
}

const MAX_SUGGESTIONS = 100;

export async function suggestTopics(
  context: Context,
  typed: string,
  { admits }: TopicChoice,
): Promise<TopicLabel[]> {
  // In turn, so that the first scan has ended.
  const found = await context.core
    .run((palee) => Promise.resolve(palee.suggestTopics(typed, MAX_SUGGESTIONS)))
    .catch(() => []);
  return admits ? found.filter(admits) : found;
}

export class TopicPicker extends SuggestModal<TopicLabel> {
  constructor(
    private readonly context: Context,
    placeholder: string,
    private readonly choice: TopicChoice,
  ) {
    super(context.app);
    this.containerEl.addClass('palee-picker-container');
    this.setPlaceholder(placeholder);
    this.emptyStateText = 'No topic matches. A note becomes one when you adopt it.';
  }

  getSuggestions(typed: string): Promise<TopicLabel[]> {
    return suggestTopics(this.context, typed, this.choice);
  }

  renderSuggestion(topic: TopicLabel, el: HTMLElement): void {
    drawTopicSuggestion(el, topic);
  }

  onChooseSuggestion(topic: TopicLabel): void {
    this.choice.onChoose(topic);
  }
}
