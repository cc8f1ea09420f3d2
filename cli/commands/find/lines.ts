// A layer and a confirmed topic as lines of text.
import type { Found, Layer, TopicFolder } from '../../../bridge/core';

/** What a number stands for. */
export interface Choice {
  found: Found;
  group: 'candidates' | 'best' | 'notes';
}

/** Few enough to fit on a screen. `--json` has the rest. */
const SHOWN = { candidates: 7, best: 5, notes: 5 };

export function choicesOf({ candidates, best, notes }: Layer): Choice[] {
  const shown = candidates.slice(0, SHOWN.candidates);
  const deeper = best.slice(0, SHOWN.best).filter(({ path }) => !shown.some((each) => each.path === path));
  return [
    ...shown.map((found): Choice => ({ found, group: 'candidates' })),
    ...deeper.map((found): Choice => ({ found, group: 'best' })),
    ...notes.slice(0, SHOWN.notes).map((found): Choice => ({ found, group: 'notes' })),
  ];
}

export function layerLines(layer: Layer, choices: Choice[]): string[] {
  const headings = {
    candidates: `Matching topics for "${layer.query}" in ${layer.folder || 'the vault'} (layer ${layer.layer}):`,
    best: 'Best matches at any depth:',
    notes: 'Notes:',
  };
  const unshown = Math.max(0, layer.candidates.length - SHOWN.candidates) + layer.more_candidates;
  return choices.flatMap(({ found, group }, at) => [
    ...(group === choices[at - 1]?.group ? [] : [...(at > 0 ? [''] : []), headings[group]]),
    ...choiceLines(at + 1, found, group === 'notes'),
    ...(unshown > 0 && at + 1 === SHOWN.candidates ? [`     and ${unshown} more`] : []),
  ]);
}

function choiceLines(
  number: number,
  { path, tier, title, summary, reason }: Found,
  isNote: boolean,
): string[] {
  const about = [title, summary].filter((text) => text && text !== path.split('/').pop()).join(': ');
  const head = `${String(number).padStart(3)}. ${path}${isNote ? '' : '/'}${tier ? `  [${tier}]` : ''}`;
  return [head, ...[about, reason ?? ''].filter(Boolean).map((text) => `     ${withinALine(text)}`)];
}

function withinALine(text: string): string {
  const room = Math.max(40, (process.stdout.columns || 120) - 6);
  const letters = [...text];
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : text;
}

export function noMatchLines({ no_match, new_topic }: Layer): string[] {
  const quoted = `"${(new_topic || 'PATH').replace(/[$`]/g, '\\$&')}"`;
  return [
    no_match,
    '',
    'You may try:',
    '- Rephrasing your query',
    '- Browsing the vault: tree -L 6 -d',
    `- Creating the topic: palee create-topic ${quoted}`,
  ];
}

export function topicLines({ path, description, summary, contents }: TopicFolder): string[] {
  const quote =
    description && summary ? ['', `${description.split('/').pop()} summary:`, `> ${summary}`] : [];
  return [`Topic located: ${path}/`, contents, ...quote];
}
