// The field in which a roadmap is pasted or mended.
import { TextAreaComponent } from 'obsidian';

const EXAMPLE = `# Statistics

## Week 1
1. Probability - events and independence
2. Bayes' theorem

## Week 2
3. Distributions`;
/** A text field with more than this stalls the page. */
const EDITABLE_LETTERS = 60_000;

export class RoadmapEditor extends TextAreaComponent {
  constructor(parent: HTMLElement) {
    super(parent);
    this.setPlaceholder(EXAMPLE);
    this.inputEl.addClass('palee-roadmap-text');
    this.inputEl.setAttrs({ wrap: 'off', autocapitalize: 'off', autocorrect: 'off' });
  }

  showWhole(text: string): void {
    this.setValue(text);
    this.inputEl.readOnly = false;
  }

  /** Of a long text only the beginning, which cannot be edited. False if so. */
  showStart(text: string): boolean {
    const fits = text.length <= EDITABLE_LETTERS;
    const shown = fits ? text : text.slice(0, EDITABLE_LETTERS / 10);
    if (shown !== this.getValue()) this.setValue(shown).inputEl.setSelectionRange(0, 0);
    this.inputEl.readOnly = !fits;
    return fits;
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
