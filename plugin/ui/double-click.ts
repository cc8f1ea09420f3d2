// Makes a double click act once. Its first half often puts something else under the pointer, such as the next
// card's button or the note behind a dialog, so this watches the whole window and not each button.
import { Component } from 'obsidian';
import type { Context } from '../context';
import { inEveryWindow, OURS } from './windows';

/** For a button that is meant to be pressed again and again, such as Zoom in. */
export const REPEATS = 'palee-repeats';

/** What acts on one click. Text is not among it, so a double click still selects a word. */
const CONTROLS = `button, a, label, summary, [type='checkbox'], [type='radio'], .checkbox-container,
  .clickable-icon, .mod-clickable, .menu-item, .suggestion-item, .modal-bg`;
/** An iPhone does not count taps in `detail`. */
const [DOUBLE_TAP_MILLIS, DOUBLE_TAP_PIXELS] = [300, 20];

interface Click {
  event: MouseEvent;
  target: Element;
  /** Noted at once, since the click may take its target off the page. */
  isOurs: boolean;
}

const targetOf = ({ targetNode }: UIEvent) => (targetNode?.instanceOf(Element) ? targetNode : undefined);

class DoubleClickGuard extends Component {
  private first?: Click;
  private isTouch = false;
  /** Decided when the button goes down, and holds until it goes down again. */
  private isEcho = false;

  constructor(private readonly window: Window) {
    super();
  }

  override onload(): void {
    const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
      this.registerDomEvent(this.window, type, listener, { capture: true });
    on('pointerdown', ({ pointerType }) => (this.isTouch = pointerType === 'touch'));
    on('mousedown', (event) => this.onPress(event));
    on('click', (event) => this.onClick(event));
    on('dblclick', (event) => event.isTrusted && this.isEcho && this.swallow(event));
  }

  private onPress(event: MouseEvent): void {
    const { first } = this;
    const isOurs = first?.isOurs || Boolean(targetOf(event)?.closest(OURS));
    this.isEcho = first !== undefined && isOurs && this.follows(first.event, event);
    if (this.isEcho) this.swallow(event);
    else this.first = undefined;
  }

  private follows(first: MouseEvent, { detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (detail > 1) return true;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_PIXELS;
    return this.isTouch && isNear && timeStamp - first.timeStamp < DOUBLE_TAP_MILLIS;
  }

  private onClick(event: MouseEvent): void {
    const target = targetOf(event);
    // A click by keyboard or by code has no `detail`.
    if (!target || event.detail === 0) return;
    if (this.isEcho) {
      this.swallow(event);
      // The double click belongs to what its first half hit, such as a card that a panel now covers.
      if (event.detail < 3) this.first?.target.dispatchEvent(new MouseEvent('dblclick', event));
    } else if (target.closest(CONTROLS) && !target.closest(`.${REPEATS}`)) {
      this.first = { event, target, isOurs: target.closest(OURS) !== null };
    }
  }

  private swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

export function registerDoubleClickGuard(context: Context): void {
  inEveryWindow(context, (win) => new DoubleClickGuard(win));
}
