// Shows problems: what is wrong, where, and how to mend it. The place opens on a click.
import { setIcon, type App } from 'obsidian';
import type { Problem } from '../../bridge/core';
import { addLink, canOpen, namesNote, openNote } from './note-link';
import { VirtualList } from './virtual-list';

export type Severity = 'error' | 'warning';

export interface ProblemOptions {
  severity?: Severity;
  /** After a note was opened, such as to close the dialog that hides it. */
  onOpen?: () => void;
  /** Shows a line of text that is no note, such as a pasted roadmap. */
  showLine?: (line: number) => void;
}

const ICONS: Record<Severity, string> = { error: 'circle-x', warning: 'triangle-alert' };

function drawPlace(
  app: App,
  el: HTMLElement,
  { path, line }: Problem,
  { onOpen, showLine }: ProblemOptions,
): void {
  const text = path && line ? `${path}, line ${line}` : (path ?? `Line ${line}`);
  if (path && canOpen(app, path)) {
    const link = addLink(el, text, (event) => {
      void openNote(app, path, { line, event });
      onOpen?.();
    });
    namesNote(link, path);
  } else if (line && showLine) {
    addLink(el, text, () => showLine(line));
  } else {
    el.setText(text);
  }
}

export function drawProblem(
  app: App,
  parent: HTMLElement | DocumentFragment,
  problem: Problem,
  options: ProblemOptions = {},
): HTMLElement {
  const { severity = 'error' } = options;
  const el = parent.createDiv(`palee-problem mod-${severity}-level`);
  setIcon(el.createDiv('palee-problem-icon'), ICONS[severity]);
  const textEl = el.createDiv('palee-problem-text');
  if (problem.path || problem.line) drawPlace(app, textEl.createDiv('palee-problem-place'), problem, options);
  textEl.createDiv({ text: problem.message });
  if (problem.hint) textEl.createDiv({ cls: 'palee-problem-hint', text: problem.hint });
  return el;
}

/** Errors, then warnings, however many. It takes no room while it is empty. */
export class ProblemList {
  readonly el: HTMLElement;
  private readonly list: VirtualList<[Problem, Severity]>;

  constructor(app: App, parent: HTMLElement, options: ProblemOptions = {}) {
    this.list = new VirtualList(parent, {
      cls: 'palee-problems',
      rowHeight: 64,
      drawRow: ([problem, severity], el) => drawProblem(app, el, problem, { ...options, severity }),
    });
    this.el = this.list.el;
    this.el.hide();
  }

  show(errors: Problem[], warnings: Problem[] = []): void {
    const all = (problems: Problem[], severity: Severity) =>
      problems.map((one): [Problem, Severity] => [one, severity]);
    this.el.toggle(errors.length + warnings.length > 0);
    this.list.setItems([...all(errors, 'error'), ...all(warnings, 'warning')]);
  }
}
