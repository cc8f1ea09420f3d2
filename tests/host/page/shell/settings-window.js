// The settings window, with the plugin's tab as its only one.
import { Modal } from '../api/modal.js';
import { setup } from '../setup.js';

export class SettingsWindow extends Modal {
  tab = null;

  onOpen() {
    this.modalEl.addClass('mod-settings', 'mod-sidebar-layout');
    this.setTitle(setup.manifest.name);
    this.contentEl.addClass('vertical-tabs-container');
    const nav = this.contentEl.createDiv('vertical-tab-header');
    nav.createDiv({ cls: 'vertical-tab-header-group-title', text: 'Community plugins' });
    if (!this.tab) return;
    nav.createDiv({ cls: 'vertical-tab-nav-item is-active', text: setup.manifest.name });
    this.contentEl.createDiv('vertical-tab-content-container').append(this.tab.containerEl);
    this.tab.update();
  }

  onClose() {
    this.tab?.hide();
    this.contentEl.empty();
  }
}
