// Loads and unloads the built plugin as Obsidian does: one CommonJS script and one style sheet.
import * as api from './api/index.js';
import { PLUGIN_SOURCE } from './leftovers.js';
import { requireNode } from './node-modules.js';
import { reportShadowing } from './private-members.js';
import { isMobile, setup } from './setup.js';

function require(name) {
  if (name === 'obsidian') return api;
  if (isMobile) throw new Error(`There is no '${name}' on a phone.`);
  return requireNode(name);
}

export class PluginLoader {
  plugin = null;

  constructor(app) {
    this.app = app;
    if (!isMobile) Object.assign(window, { require, process: requireNode('process') });
  }

  async enable({ byUser = false } = {}) {
    const [script, styles] = await Promise.all(
      ['main.js', 'styles.css'].map(async (f) => (await fetch(f)).text()),
    );
    const module = { exports: {} };
    const source = `(function (require, module, exports) {${script}\n})\n//# sourceURL=${PLUGIN_SOURCE}`;
    window.eval(source)(require, module, module.exports);
    const Plugin = module.exports.default ?? module.exports;
    const dir = `${this.app.vault.configDir}/plugins/${setup.manifest.id}`;
    this.plugin = new Plugin(this.app, { ...setup.manifest, dir });
    await this.plugin.load();
    reportShadowing(this.plugin, 'Plugin');
    this.styleEl = document.head.createEl('style', { text: styles });
    if (byUser) this.plugin.onUserEnable();
  }

  disable() {
    this.plugin.unload();
    this.styleEl.remove();
    this.plugin = null;
  }
}
