// The field in which a roadmap is pasted or mended.
import { TextAreaComponent } from 'obsidian';

const EXAMPLE = `title: Statistics
topics:
  - id: T-probability
    title: Probability
    path: Statistics/Probability.md
  - id: T-bayes
    title: Bayes' theorem
    path: Statistics/Bayes.md
    depends_on: [T-probability]`;

export class RoadmapEditor extends TextAreaComponent {
  constructor(parent: HTMLElement) {
    super(parent);
    this.setPlaceholder(EXAMPLE);
    this.inputEl.addClass('palee-roadmap-text');
    this.inputEl.setAttrs({ wrap: 'off', autocapitalize: 'off', autocorrect: 'off' });
  }

  /** Counted from 1. */
  selectLine(line: number): void {
    const lines = this.getValue().split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const el = this.inputEl;
    el.focus();
    el.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    el.scrollTop = (el.scrollHeight * (line - 0.5)) / lines.length - el.clientHeight / 2;
  }
}
