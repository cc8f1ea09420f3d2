// A layer and a confirmed topic as lines of text.
import type { Found, Group, Layer, TopicFolder } from '../../../bridge/core';
import type { Terminal } from '../../terminal';

/** What a number stands for. */
export interface Choice {
  found: Found;
  group: Group;
}

export function choicesOf(layer: Layer): Choice[] {
  return layer.offer.choices.flatMap(({ group, place }) => {
    const found = layer[group][place];
    return found ? { found, group } : [];
  });
}

export function layerLines(layer: Layer, choices: Choice[]): string[] {
  const headings = {
    here: 'This folder matches:',
    candidates: `Matching topics for "${layer.query}" in ${layer.folder || 'the vault'} (layer ${layer.layer}):`,
    best: 'Best matches at any depth:',
    notes: 'Notes:',
  };
  const unshown = layer.offer.hidden + layer.more_candidates;
  const lines = choices.flatMap(({ found, group }, at) => [
    ...(group === choices[at - 1]?.group ? [] : [...(at > 0 ? [''] : []), headings[group]]),
    ...choiceLines(at + 1, found, group === 'notes'),
    ...(unshown > 0 && group === 'candidates' && choices[at + 1]?.group !== group
      ? [`     and ${unshown} more`]
      : []),
  ]);
  return layer.caveat ? [layer.caveat, '', ...lines] : lines;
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

export function noMatchLines(terminal: Terminal, { no_match, new_topic }: Layer): string[] {
  return [
    no_match,
    '',
    'You may try:',
    '- Rephrasing your query',
    '- Browsing the vault: tree -L 6 -d',
    `- Creating the topic: ${terminal.command('create-topic {PATH}', new_topic)}`,
  ];
}

export function topicLines({ path, description, summary, contents }: TopicFolder): string[] {
  const quote =
    description && summary ? ['', `${description.split('/').pop()} summary:`, `> ${summary}`] : [];
  return [`Topic located: ${path}/`, contents, ...quote];
}
