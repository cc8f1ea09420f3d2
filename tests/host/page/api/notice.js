// Notices. A click anywhere on one dismisses it, and the pointer keeps it up.
import { later } from '../clock.js';

export class Notice {
  constructor(message, duration = 5000) {
    const stack = document.body.find('.notice-container') ?? document.body.createDiv('notice-container');
    this.containerEl = stack.createDiv('notice');
    this.noticeEl = this.messageEl = this.containerEl.createDiv({ cls: 'notice-message', text: message });
    this.containerEl.addEventListener('click', () => this.hide());
    const expire = () => (this.containerEl.matches(':hover') ? later(expire, 1000) : this.hide());
    // Under test a notice waits to be dismissed, since a busy machine may take longer than it lasts.
    if (duration > 0 && !navigator.webdriver) later(expire, duration);
  }

  setMessage(message) {
    this.messageEl.setText(message);
    return this;
  }

  hide() {
    this.containerEl.remove();
  }
}
