// Dialogs: Escape, the close button and the backdrop close them, and Tab stays inside.
import { reportShadowing } from '../private-members.js';
import { isMobile } from '../setup.js';
import { ButtonComponent } from './controls.js';
import { iconButton } from './icons.js';
import { keymap, Scope } from './keymap.js';

const FOCUSABLE = 'input, select, textarea, button, summary, a[href], [tabindex]';

export class Modal {
  scope = new Scope();
  shouldRestoreSelection = true;
  #focusedBefore;
  #closeCallback;

  constructor(app) {
    this.app = app;
    this.containerEl = createDiv('modal-container mod-dim');
    this.containerEl.createDiv('modal-bg').addEventListener('click', () => this.close());
    this.modalEl = this.containerEl.createDiv('modal');
    iconButton(this.modalEl, 'modal-close-button', 'x', null, () => this.close());
    this.titleEl = this.modalEl.createDiv('modal-header').createDiv('modal-title');
    this.contentEl = this.modalEl.createDiv('modal-content');
    this.scope.register([], 'Escape', () => {
      this.close();
      return false;
    });
    this.containerEl.addEventListener('keydown', (event) => event.key === 'Tab' && this.#wrapFocus(event));
  }

  #focusable() {
    return this.modalEl
      .findAll(FOCUSABLE)
      .filter((el) => el.tabIndex >= 0 && !el.disabled && el.checkVisibility());
  }

  #wrapFocus(event) {
    const stops = event.shiftKey ? this.#focusable().reverse() : this.#focusable();
    if (document.activeElement !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }

  /** On desktop the first control takes the focus after `onOpen`, whatever that focused. */
  open() {
    if (this.containerEl.isConnected) return;
    reportShadowing(this, 'Modal');
    this.#focusedBefore = document.activeElement;
    this.#focusedBefore?.blur();
    keymap.pushScope(this.scope);
    document.body.append(this.containerEl);
    this.onOpen();
    if (!isMobile) this.#focusable()[0]?.focus();
  }

  close() {
    if (!this.containerEl.isConnected) return;
    keymap.popScope(this.scope);
    this.containerEl.remove();
    this.onClose();
    this.#closeCallback?.();
    if (this.shouldRestoreSelection && document.activeElement === document.body) this.#focusedBefore?.focus();
  }

  onOpen() {}
  onClose() {}

  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }
  setContent(content) {
    this.contentEl.setText(content);
    return this;
  }
  setCloseCallback(callback) {
    this.#closeCallback = callback;
    return this;
  }
}

class ConfirmationButton extends ButtonComponent {
  /** The dialog closes after the handler, unless that returns something truthy. */
  constructor(modal) {
    super(modal.buttonContainerEl);
    super.onClick(async (event) => (await this.handler?.(event)) || modal.close());
  }

  onClick(handler) {
    this.handler = handler;
    return this;
  }
  setSecondary() {
    return this.setClass('mod-secondary');
  }
  setCancel() {
    return this.setClass('mod-cancel');
  }
  setInitialFocus() {
    queueMicrotask(() => this.buttonEl.focus());
    return this;
  }
}

export class ConfirmationModal extends Modal {
  buttonContainerEl = this.modalEl.createDiv('modal-button-container');

  addClass(cls) {
    this.modalEl.addClass(cls);
    return this;
  }
  addButton(build) {
    build(new ConfirmationButton(this));
    return this;
  }
  addCancelButton(text = 'Cancel') {
    return this.addButton((button) => button.setButtonText(text).setCancel());
  }

  addCheckbox(text, onChange) {
    const label = this.buttonContainerEl.createEl('label', { cls: 'mod-checkbox', text, prepend: true });
    const box = label.createEl('input', { type: 'checkbox', prepend: true });
    box.addEventListener('change', () => onChange(box.checked));
    return this;
  }
}
