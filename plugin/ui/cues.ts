// A note's headings and bold terms, to recall it from.
import type { Cue } from '../../bridge/core';

export function drawCueList(parent: HTMLElement, cues: Cue[]): void {
  const el = parent.createEl('ul', 'palee-cues');
  for (const { text, depth } of cues)
    el.createEl('li', { text, attr: { 'data-depth': depth } }).setCssProps({
      '--palee-depth': String(depth),
    });
}
