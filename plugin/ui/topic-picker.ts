// Choosing a topic by its title: in a prompt, or by suggestions under a text field.
import { AbstractInputSuggest, SuggestModal } from 'obsidian';
import type { TopicLabel } from '../../bridge/core';
import type PaleePlugin from '../main';
import { drawSuggestion } from './suggestion';

export interface TopicChoice {
  onChoose: (topic: TopicLabel) => void;
  /** Leaves out topics, such as those already chosen. */
  admits?: (topic: TopicLabel) => boolean;
}

const MOST = 100;

async function suggestTopics(
  plugin: PaleePlugin,
  typed: string,
  { admits }: TopicChoice,
): Promise<TopicLabel[]> {
  // In turn, so that the first scan has ended.
  const found = await plugin.core
    .run((palee) => Promise.resolve(palee.suggestTopics(typed, MOST)))
    .catch(() => []);
  return admits ? found.filter(admits) : found;
}

export class TopicPicker extends SuggestModal<TopicLabel> {
  constructor(
    private readonly plugin: PaleePlugin,
    placeholder: string,
    private readonly choice: TopicChoice,
  ) {
    super(plugin.app);
    this.setPlaceholder(placeholder);
    this.emptyStateText = 'No topic matches. A note becomes one when you adopt it.';
  }

  getSuggestions(typed: string): Promise<TopicLabel[]> {
    return suggestTopics(this.plugin, typed, this.choice);
  }

  renderSuggestion(topic: TopicLabel, el: HTMLElement): void {
    drawSuggestion(el, topic.title, topic.path);
  }

  onChooseSuggestion(topic: TopicLabel): void {
    this.choice.onChoose(topic);
  }
}

/** Suggests once something is typed, so that the list does not cover a dialog's buttons. A choice empties the field. */
export class TopicSuggest extends AbstractInputSuggest<TopicLabel> {
  constructor(
    private readonly plugin: PaleePlugin,
    inputEl: HTMLInputElement,
    private readonly choice: TopicChoice,
  ) {
    super(plugin.app, inputEl);
  }

  async getSuggestions(typed: string): Promise<TopicLabel[]> {
    return typed ? suggestTopics(this.plugin, typed, this.choice) : [];
  }

  renderSuggestion(topic: TopicLabel, el: HTMLElement): void {
    drawSuggestion(el, topic.title, topic.path);
  }

  override selectSuggestion(topic: TopicLabel): void {
    this.setValue('');
    this.close();
    this.choice.onChoose(topic);
  }
}
