// PALEE's dialogs: a body that scrolls above buttons that stay in reach. They close with the plugin.
import { ButtonComponent, Component, Modal } from 'obsidian';
import type PaleePlugin from '../main';

export class Dialog extends Modal {
  /** Loaded while the dialog is open: register listeners on it. */
  protected readonly lifetime = new Component();
  protected readonly footerEl: HTMLElement;
  protected readonly buttonsEl: HTMLElement;
  protected isShown = false;

  constructor(
    protected readonly plugin: PaleePlugin,
    title: string,
    ...classes: string[]
  ) {
    super(plugin.app);
    this.setTitle(title);
    this.modalEl.addClass('palee-dialog', ...classes);
    this.footerEl = this.modalEl.createDiv('palee-dialog-footer');
    this.buttonsEl = this.footerEl.createDiv('modal-button-container');
  }

  override open(): void {
    this.isShown = true;
    this.plugin.addChild(this.lifetime).register(() => this.close());
    super.open();
  }

  override close(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.plugin.removeChild(this.lifetime);
    super.close();
  }

  protected addButton(text: string, onClick: () => unknown): ButtonComponent {
    return new ButtonComponent(this.buttonsEl).setButtonText(text).onClick(() => void onClick());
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
}
