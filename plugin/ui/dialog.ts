// PALEE's dialogs: a body that scrolls above buttons that stay in reach. They ask before they drop what was
// typed, and close with the plugin.
import { ButtonComponent, Component, ConfirmationModal, Modal } from 'obsidian';
import type { Context } from '../context';
import { oneAtATime } from './controls';
import { TypedText } from './typed-text';

const CONTAINER = 'palee-dialog-container';

export class Dialog extends Modal {
  /** Loaded while the dialog is open: register listeners on it. */
  protected readonly lifetime = new Component();
  protected readonly footerEl: HTMLElement;
  protected readonly buttonsEl: HTMLElement;
  protected isShown = false;
  private readonly typedText = new TypedText(this.modalEl);
  private question?: Modal;

  constructor(
    protected readonly context: Context,
    title: string,
    ...classes: string[]
  ) {
    super(context.app);
    this.setTitle(title);
    this.containerEl.addClass(CONTAINER);
    this.modalEl.addClass('palee-dialog', ...classes);
    this.footerEl = this.modalEl.createDiv('palee-dialog-footer');
    this.buttonsEl = this.footerEl.createDiv('modal-button-container');
  }

  override open(): void {
    this.isShown = true;
    this.context.lifetime.addChild(this.lifetime).register(() => this.closeNow());
    super.open();
    this.keepFieldInSight();
  }

  /** Obsidian calls this for Escape, a click outside, the close button and a phone's Back. */
  override close(): void {
    this.leave();
  }

  /** Whether closing would lose work. Text fields are watched already; override this for other work. */
  protected get isEdited(): boolean {
    return this.typedText.isPresent;
  }

  /** Closes and then goes on to `next`, unless the user would rather keep what was typed. */
  protected leave(next?: () => unknown): void {
    const go = () => {
      this.closeNow();
      next?.();
    };
    if (!this.isShown) return;
    if (this.isEdited) this.askToDiscard(go);
    else go();
  }

  /** Without a question: for when what was typed has been saved or handed on. */
  protected closeNow(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.question?.close();
    this.context.lifetime.removeChild(this.lifetime);
    super.close();
  }

  protected addButton(text: string, onClick: () => unknown): ButtonComponent {
    return new ButtonComponent(this.buttonsEl).setButtonText(text).onClick(oneAtATime(() => onClick()));
  }

  /** The highlighted button, which Ctrl or Cmd with Enter also presses. */
  protected addMainButton(text: string, onClick: () => unknown): ButtonComponent {
    const button = this.addButton(text, onClick).setCta();
    this.scope.register(['Mod'], 'Enter', () => {
      if (button.buttonEl.isShown()) button.buttonEl.click();
      return false;
    });
    return button;
  }

  private askToDiscard(discard: () => void): void {
    if (this.question) return;
    const question = (this.question = new ConfirmationModal(this.app));
    question.containerEl.addClass(CONTAINER);
    question
      .addClass('palee-question')
      .setTitle('Discard your changes?')
      .setContent('What you entered here has not been saved.')
      .addButton((button) => button.setButtonText('Keep editing').setCancel().setInitialFocus())
      .addButton((button) => button.setButtonText('Discard').setDestructive().onClick(discard))
      .setCloseCallback(() => (this.question = undefined))
      .open();
  }

  /** The on-screen keyboard shortens the body, which may push out the very field that raised it. */
  private keepFieldInSight(): void {
    const observer = new ResizeObserver(() =>
      this.contentEl.querySelector("input[type='text']:focus")?.scrollIntoView({ block: 'nearest' }),
    );
    observer.observe(this.contentEl);
    this.lifetime.register(() => observer.disconnect());
  }
}
