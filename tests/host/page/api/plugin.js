// The base class of a plugin. Whatever it adds through these methods goes when it unloads.
import { reportShadowing } from '../private-members.js';
import { switches } from '../setup.js';
import { Component } from './events.js';
import { codeBlockProcessors } from './markdown.js';

export class Plugin extends Component {
  constructor(app, manifest) {
    super();
    this.app = app;
    this.manifest = manifest;
  }

  onUserEnable() {}

  addCommand(command) {
    const { id, name } = this.manifest;
    const added = { ...command, id: `${id}:${command.id}`, name: `${name}: ${command.name}` };
    this.app.commands.add(added);
    this.register(() => this.removeCommand(command.id));
    return added;
  }

  removeCommand(id) {
    this.app.commands.remove(`${this.manifest.id}:${id}`);
  }

  addRibbonIcon(icon, title, callback) {
    const el = this.app.workspace.frame.addRibbonAction(icon, title, callback);
    this.register(() => el.remove());
    return el;
  }

  addStatusBarItem() {
    const el = this.app.workspace.frame.statusBarEl.createDiv(`status-bar-item plugin-${this.manifest.id}`);
    this.register(() => el.remove());
    return el;
  }

  addSettingTab(tab) {
    reportShadowing(tab, 'SettingTab');
    tab.update();
    this.app.setting.tab = tab;
    this.register(() => {
      this.app.setting.close();
      this.app.setting.tab = null;
    });
  }

  registerView(type, create) {
    const { workspace } = this.app;
    if (workspace.viewTypes.has(type))
      throw new Error(`Attempting to register an existing view type "${type}"`);
    workspace.viewTypes.set(type, create);
    this.register(() => {
      workspace.viewTypes.delete(type);
      workspace.detachLeavesOfType(type);
    });
  }

  registerMarkdownCodeBlockProcessor(language, handler) {
    codeBlockProcessors.set(language, handler);
    this.register(() => codeBlockProcessors.delete(language));
  }

  registerHoverLinkSource(id, source) {
    this.#keep(this.app.pagePreview.sources, id, source);
  }

  registerObsidianProtocolHandler(action, handler) {
    this.#keep(this.app.links.handlers, action, handler);
  }

  registerCliHandler(command, _description, flags, handler) {
    this.#keep(this.app.commandLine.handlers, command, { flags, handler });
  }

  registerBasesView(id, registration) {
    if (!switches.bases) return false;
    this.register(() => this.app.workspace.trigger('bases-views-change'));
    this.#keep(this.app.basesViews, id, registration);
    return true;
  }

  #keep(registry, name, entry) {
    if (registry.has(name)) throw new Error(`"${name}" is already registered.`);
    registry.set(name, entry);
    this.register(() => registry.delete(name));
  }

  /** Null when there is no file, and undefined when it is not JSON. */
  async loadData() {
    try {
      return JSON.parse(await this.app.vault.adapter.read(`${this.manifest.dir}/data.json`));
    } catch (error) {
      return error.code === 'ENOENT' ? null : undefined;
    }
  }

  async saveData(data) {
    const { adapter } = this.app.vault;
    // A real plugin runs from this folder, so there it always exists.
    let folder = '';
    for (const name of this.manifest.dir.split('/')) {
      folder += `${name}/`;
      if (!(await adapter.call('exists', folder, { own: true })))
        await adapter.call('mkdir', folder, { own: true });
    }
    await adapter.write(`${folder}data.json`, JSON.stringify(data, null, 2));
  }
}
