// A plugin's settings tab, drawn from `getSettingDefinitions`. Each keystroke is validated and saved.
import { SettingGroup } from './setting.js';

const evaluate = (value, otherwise) => (typeof value === 'function' ? value() : (value ?? otherwise));

function addControl(setting, control, value, change) {
  const bind = (component) => component.setValue(value).onChange(change);
  const bindText = (text) => bind(text).setPlaceholder(control.placeholder ?? '');
  const { type, min = null, max = null, step = null, rows = null } = control;
  if (type === 'toggle')
    return setting.addToggle((toggle) => toggle.setValue(Boolean(value)).onChange(change));
  if (type === 'dropdown')
    return setting.addDropdown((dropdown) => bind(dropdown.addOptions(control.options)));
  if (type === 'slider') return setting.addSlider((slider) => bind(slider.setLimits(min, max, step)));
  if (type === 'textarea') return setting.addTextArea((text) => bindText(text).inputEl.setAttrs({ rows }));
  if (['text', 'file', 'folder'].includes(type)) return setting.addText(bindText);
  if (type !== 'number') throw new Error(`The stand-in has no "${type}" control.`);
  return setting.addText((text) => {
    text.inputEl.setAttrs({ type, min, max, step });
    bindText(text).onChange((typed) => {
      if (text.inputEl.checkValidity()) change(typed === '' ? (control.defaultValue ?? 0) : Number(typed));
      else setting.setErrorMessage(text.inputEl.validationMessage);
    });
  });
}

export class PluginSettingTab {
  containerEl = createDiv('vertical-tab-content');
  settingItems = [];
  #plugin;
  #refreshers = [];
  #cleanups = [];

  constructor(app, plugin) {
    this.app = app;
    this.#plugin = plugin;
  }

  getSettingDefinitions() {
    return [];
  }
  getControlValue(key) {
    return this.#plugin.settings?.[key];
  }

  async setControlValue(key, value) {
    this.#plugin.settings[key] = value;
    await this.#plugin.saveData(this.#plugin.settings);
  }

  update() {
    this.settingItems = this.getSettingDefinitions();
    if (this.containerEl.isConnected) this.#draw();
  }

  refreshDomState() {
    for (const refresh of this.#refreshers) refresh();
  }

  display() {}

  hide() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup?.();
  }

  #draw() {
    if (this.settingItems.length === 0) return this.display();
    for (const cleanup of this.#cleanups.splice(0)) cleanup?.();
    this.#refreshers = [];
    this.containerEl.empty();
    let looseGroup = null;
    for (const item of this.settingItems) {
      if (item.type === 'page') throw new Error('The stand-in has no settings pages.');
      looseGroup = item.type ? null : (looseGroup ?? new SettingGroup(this.containerEl));
      const group = looseGroup ?? new SettingGroup(this.containerEl);
      if (item.heading) group.setHeading(item.heading);
      if (item.cls) group.addClass(item.cls);
      if (item.type) this.#refreshers.push(() => group.groupEl.toggle(evaluate(item.visible, true)));
      for (const [index, row] of (item.type ? (item.items ?? []) : [item]).entries()) {
        group.addSetting((setting) => this.#drawRow(setting, row, group, index));
      }
    }
    this.refreshDomState();
  }

  #drawRow(setting, { name, desc = '', visible, disabled, control, render, action }, group, index) {
    setting.setName(name).setDesc(desc);
    this.#refreshers.push(() => setting.settingEl.toggle(evaluate(visible, true)));
    if (render) return this.#cleanups.push(render(setting, group));
    this.#refreshers.push(() => setting.setDisabled(evaluate(control?.disabled ?? disabled, false)));
    if (action) setting.setClass('mod-action').settingEl.onClickEvent(() => action(setting.settingEl, index));
    if (!control) return;
    const isValid = async (value) => {
      const message = await control.validate?.(value);
      setting.setErrorMessage(message);
      return !message;
    };
    const stored = this.getControlValue(control.key) ?? control.defaultValue ?? '';
    void isValid(stored);
    addControl(setting, control, stored, async (value) => {
      if (await isValid(value)) await this.setControlValue(control.key, value);
      this.refreshDomState();
    });
  }
}
