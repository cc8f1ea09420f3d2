// The Page preview core plugin: a popover with the note that a registered source's `hover-link` event names.
import { Keymap } from '../api/keymap.js';
import { parseLinktext } from '../api/metadata-cache.js';

export class PagePreview {
  /** By id, as `registerHoverLinkSource` gives them. */
  sources = new Map();

  constructor(app) {
    this.app = app;
    app.workspace.on('hover-link', (hover) => void this.#show(hover));
  }

  async #show({ event, source, hoverParent, targetEl, linktext }) {
    if (!this.sources.has(source)) return reportError(new Error(`"${source}" is no source of hover links.`));
    if (this.sources.get(source).defaultMod && !Keymap.isModifier(event, 'Mod')) return;
    hoverParent.hoverPopover?.hoverEl.remove();
    const hoverEl = document.body.createDiv('popover hover-popover');
    hoverParent.hoverPopover = { hoverEl };
    const { left, bottom } = targetEl.getBoundingClientRect();
    hoverEl.setCssStyles({
      left: `${Math.min(left, innerWidth - hoverEl.offsetWidth)}px`,
      top: `${bottom}px`,
    });
    targetEl.addEventListener('mouseleave', () => hoverEl.remove(), { once: true });
    const file = this.app.metadataCache.getFirstLinkpathDest(parseLinktext(linktext).path);
    hoverEl.setText(file ? await this.app.vault.cachedRead(file) : `"${linktext}" is not created yet.`);
  }
}
