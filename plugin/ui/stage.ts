// The frame of a tab that shows one thing at a time: a bar, a part that scrolls, and a footer for the thumb.
import { Component, type Scope, setIcon, type View } from 'obsidian';
import type { Context } from '../context';

type Draw = (column: HTMLElement) => void;

export class Stage {
  private readonly topEl = createDiv('palee-review-top');
  private readonly scrollEl = createDiv({ cls: 'palee-review-scroll', attr: { tabindex: -1 } });
  private readonly footerEl = createDiv('palee-review-footer');
  /** Owns whatever the body's Markdown starts. */
  private markdown?: Component;
  /** What each part shows, so that one which has not changed keeps its scroll, selection and focus. */
  private readonly shown = new Map<HTMLElement, string>();
  private scrolled = '';

  constructor(
    private readonly view: Component,
    private readonly el: HTMLElement,
  ) {
    el.addClass('palee-review');
    el.append(this.topEl, this.scrollEl, this.footerEl);
  }

  focus(): void {
    this.scrollEl.focus({ preventScroll: true });
  }

  /** Runs `draw`, which draws the parts. The body scrolls to its top unless it still shows the same `thing`. */
  show(step: string, thing: unknown, draw: () => void): void {
    const hasFocus = () => this.el.contains(this.el.doc.activeElement);
    const [hadFocus, scrolled] = [hasFocus(), JSON.stringify([step, thing])];
    this.el.dataset.step = step;
    // Before drawing, since afterwards it would lay out a whole note in this same task.
    if (scrolled !== this.scrolled) this.scrollEl.scrollTop = 0;
    this.scrolled = scrolled;
    draw();
    if (hadFocus && (!hasFocus() || this.el.doc.activeElement?.matches(':disabled'))) this.focus();
  }

  top(subject: unknown, draw: Draw): void {
    this.drawPart(this.topEl, subject, draw);
  }

  body(subject: unknown, draw: (column: HTMLElement, owner: Component) => void): void {
    this.drawPart(this.scrollEl, subject, (el) => {
      if (this.markdown) this.view.removeChild(this.markdown);
      this.markdown = this.view.addChild(new Component());
      draw(el, this.markdown);
    });
  }

  footer(subject: unknown, draw: Draw): void {
    this.drawPart(this.footerEl, subject, draw);
  }

  private drawPart(el: HTMLElement, subject: unknown, draw: Draw): void {
    const json = JSON.stringify(subject);
    if (this.shown.get(el) === json) return;
    this.shown.set(el, json);
    el.empty();
    draw(el.createDiv('palee-review-column'));
  }
}

export type KeyAction = (() => unknown) | undefined;

/** A key for which `actionOf` has nothing does what it would anyway, such as to scroll. */
export function onKeys(scope: Scope, keys: string[], actionOf: (key: string) => KeyAction): void {
  for (const key of new Set(keys)) {
    scope.register([], key, (event) => {
      const target = event.target as HTMLElement;
      const isTyping = target.matches('textarea, input:not([type=checkbox]), [contenteditable]');
      const pressesControl = [' ', 'Enter'].includes(key) && target.matches('button, a, input, summary');
      const act = isTyping || pressesControl ? undefined : actionOf(key);
      if (act && !event.repeat) act();
      return !act;
    });
  }
}

export function drawMessage(
  parent: HTMLElement,
  icon: string,
  title: string,
  lines: (string | null)[],
): void {
  const el = parent.createDiv('palee-review-message');
  setIcon(el.createDiv('palee-review-icon'), icon);
  el.createEl('h2', { text: title });
  for (const text of lines) if (text) el.createEl('p', { text });
}

/** Opens the one tab of this type, or goes to it. */
export async function showTab({ app: { workspace } }: Context, type: string): Promise<View> {
  const [open] = workspace.getLeavesOfType(type);
  const leaf = open ?? workspace.getLeaf('tab');
  if (!open) await leaf.setViewState({ type, active: true });
  await workspace.revealLeaf(leaf);
  workspace.setActiveLeaf(leaf, { focus: true });
  return leaf.view;
}
