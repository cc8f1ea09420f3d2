// What there is to do when nothing matches, or the learner wants none of it.
import { ButtonComponent, setIcon } from 'obsidian';
import type { Layer } from '../../bridge/core';

export interface NoMatchActions {
  rephrase: () => void;
  browse: () => void;
  searchEverywhere: () => void;
  create: () => void;
}

export function drawNoMatch(el: HTMLElement, layer: Layer, actions: NoMatchActions): void {
  setIcon(el.createDiv('palee-no-match-icon'), layer.query ? 'search-x' : 'folder-open');
  el.createDiv({ cls: 'palee-summary', text: layer.no_match, attr: { role: 'status' } });
  const advice = layer.query
    ? 'Try other words, look through the folders, or start it as a new topic.'
    : 'You can start a new topic.';
  el.createDiv({ cls: 'palee-no-match-advice', text: advice });
  const buttonsEl = el.createDiv('palee-no-match-actions');
  const add = (text: string, act: () => void) =>
    new ButtonComponent(buttonsEl).setButtonText(text).onClick(act);
  if (layer.query) {
    add('Rephrase', actions.rephrase);
    add('Browse', actions.browse);
    if (layer.folder) add('Search the whole vault', actions.searchEverywhere);
  }
  add('Create topic', actions.create).setCta();
}
