// A setting's row, and a group of rows under a heading.
import * as controls from './controls.js';
import { setTooltip } from './tooltip.js';

export class Setting {
  components = [];
  errorEl = null;

  constructor(parent) {
    this.settingEl = parent.createDiv('setting-item');
    this.infoEl = this.settingEl.createDiv('setting-item-info');
    this.nameEl = this.infoEl.createDiv('setting-item-name');
    this.descEl = this.infoEl.createDiv('setting-item-description');
    this.controlEl = this.settingEl.createDiv('setting-item-control');
  }

  setName(name) {
    this.nameEl.setText(name);
    return this;
  }
  setDesc(desc) {
    this.descEl.setText(desc);
    return this;
  }
  setClass(cls) {
    this.settingEl.addClass(cls);
    return this;
  }
  setHeading() {
    return this.setClass('setting-item-heading');
  }
  setTooltip(text, options) {
    setTooltip(this.nameEl, text, options);
    return this;
  }
  then(callback) {
    callback(this);
    return this;
  }

  setErrorMessage(text) {
    this.errorEl?.remove();
    this.errorEl = text ? this.controlEl.createDiv({ cls: 'setting-item-error', text }) : null;
    this.settingEl.toggleClass('is-invalid', text);
    return this;
  }

  setDisabled(disabled) {
    this.settingEl.toggleClass('is-disabled', disabled);
    for (const component of this.components) component.setDisabled(disabled);
    return this;
  }

  clear() {
    this.controlEl.empty();
    this.components = [];
    return this;
  }

  addComponent(create) {
    this.components.push(create(this.controlEl));
    return this;
  }

  #add(Control, build) {
    build(this.addComponent((el) => new Control(el)).components.at(-1));
    return this;
  }

  addButton(build) {
    return this.#add(controls.ButtonComponent, build);
  }
  addExtraButton(build) {
    return this.#add(controls.ExtraButtonComponent, build);
  }
  addToggle(build) {
    return this.setClass('mod-toggle').#add(controls.ToggleComponent, build);
  }
  addText(build) {
    return this.#add(controls.TextComponent, build);
  }
  addSearch(build) {
    return this.#add(controls.SearchComponent, build);
  }
  addTextArea(build) {
    return this.#add(controls.TextAreaComponent, build);
  }
  addDropdown(build) {
    return this.#add(controls.DropdownComponent, build);
  }
  addSlider(build) {
    return this.#add(controls.SliderComponent, build);
  }
  addProgressBar(build) {
    return this.#add(controls.ProgressBarComponent, build);
  }
}

export class SettingGroup {
  #heading;

  constructor(parent) {
    this.groupEl = parent.createDiv('setting-group');
    this.#heading = new Setting(this.groupEl).setHeading();
    this.#heading.settingEl.hide();
    this.listEl = this.groupEl.createDiv('setting-items');
  }

  setHeading(text) {
    this.#heading.setName(text).settingEl.show();
    return this;
  }
  addClass(...names) {
    this.groupEl.addClass(...names);
    return this;
  }
  addSetting(build) {
    build(new Setting(this.listEl));
    return this;
  }
  addSearch(build) {
    this.#heading.addSearch(build);
    return this;
  }
  addExtraButton(build) {
    this.#heading.addExtraButton(build);
    return this;
  }
}
