// The editor's buffer. Its text area shows the body, and the Properties panel shows the block above it.
import { getFrontMatterInfo } from './frontmatter.js';

export class Editor {
  #block = '';

  constructor(parent, onChange) {
    this.onChange = onChange;
    this.el = parent.createEl('textarea', { cls: 'cm-content', attr: { spellcheck: false } });
    this.el.addEventListener('input', onChange);
  }

  /** Line ends become LF, so the first save after an edit rewrites a CRLF note. */
  load(text) {
    const unified = text.replaceAll('\r\n', '\n');
    this.#block = unified.slice(0, getFrontMatterInfo(unified).contentStart);
    const body = unified.slice(this.#block.length);
    if (this.el.value !== body) this.el.value = body;
  }

  getValue() {
    return this.#block + this.el.value;
  }
  setValue(text) {
    this.load(text);
    this.onChange();
  }
  getLine(line) {
    return this.getValue().split('\n')[line];
  }
  lineCount() {
    return this.getValue().split('\n').length;
  }
  getSelection() {
    return this.el.value.slice(this.el.selectionStart, this.el.selectionEnd);
  }
  focus() {
    this.el.focus();
  }
  hasFocus() {
    return this.el.isActiveElement();
  }
  getCursor(side) {
    const { selectionStart, selectionEnd } = this.el;
    return this.offsetToPos(this.#block.length + (side === 'to' ? selectionEnd : selectionStart));
  }
  getRange(from, to) {
    return this.getValue().slice(this.posToOffset(from), this.posToOffset(to));
  }
  setSelection(from, to) {
    this.el.setSelectionRange(...[from, to].map((end) => this.posToOffset(end) - this.#block.length));
  }

  setCursor(position, ch = 0) {
    const offset = this.posToOffset(typeof position === 'number' ? { line: position, ch } : position);
    const at = Math.max(0, offset - this.#block.length);
    this.el.setSelectionRange(at, at);
  }

  replaceRange(text, from, to = from) {
    const value = this.getValue();
    this.setValue(value.slice(0, this.posToOffset(from)) + text + value.slice(this.posToOffset(to)));
  }

  posToOffset({ line, ch }) {
    return this.getValue()
      .split('\n')
      .slice(0, line)
      .reduce((sum, text) => sum + text.length + 1, ch);
  }

  offsetToPos(offset) {
    const lines = this.getValue().slice(0, offset).split('\n');
    return { line: lines.length - 1, ch: lines.at(-1).length };
  }
}
