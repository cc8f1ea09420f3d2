// A placement's question and its result, as text.
import type { Ask, Placing, PlacementResult, PlacementStep } from '../../../bridge/core';
import { markdownLines } from '../../output';

const HEADINGS: Partial<Record<Placing, string>> = {
  answered: 'Answered',
  inferred: 'Inferred',
  open: 'Ticked',
  ruled_out: 'Ticked, although ruled out',
};
const MOST_FOLDERS = 20;

export function askLines({ position, standing }: PlacementStep, ask: Ask): string[] {
  return [
    `${position} · ${standing}`,
    `${ask.title} (${ask.path})`,
    ask.prompt,
    ...ask.questions.flatMap(({ text, options }) => [
      ...markdownLines(text, '  - '),
      ...options.flatMap((option, number) => markdownLines(option.text, `    ${number + 1}. `)),
    ]),
    ...ask.cues.map(({ text, depth }) => `${'  '.repeat(depth + 1)}- ${text}`),
  ];
}

export function answerLines({ questions }: Ask): string[] {
  return questions.flatMap(({ answer, options }) => {
    const right = options.filter((option) => option.is_right).map((option) => option.text);
    return markdownLines([...right, answer].filter(Boolean).join('\n') || '(No answer yet.)', '  - ');
  });
}

export function resultLines({ summary, outlook, known, folders }: PlacementResult): string[] {
  const lists = Object.entries(HEADINGS).flatMap(([placing, heading]) => {
    const rows = known.filter((row) => row.placing === placing);
    const lines = rows.map(({ title, reason }) => `  ${title}${placing === 'inferred' ? `: ${reason}` : ''}`);
    return rows.length > 0 ? [`${heading}:`, ...lines] : [];
  });
  const open = folders.filter((folder) => folder.ticked < folder.open).slice(0, MOST_FOLDERS);
  return [
    ...lists,
    ...(open.length > 0 ? ['Folders that can be ticked whole:'] : []),
    ...open.map((folder) => `  ${folder.path}: ${folder.open - folder.ticked} open`),
    outlook ? `${summary} ${outlook}` : summary,
  ];
}
