// Buttons, fields and the other controls of a setting.
import { setIcon } from './icons.js';
import { setTooltip } from './tooltip.js';

export class BaseComponent {
  disabled = false;

  then(callback) {
    callback(this);
    return this;
  }
  setDisabled(disabled) {
    this.disabled = disabled;
    return this;
  }
}

export class ValueComponent extends BaseComponent {
  onChange(callback) {
    this.changeCallback = callback;
    return this;
  }
}

export class ButtonComponent extends BaseComponent {
  constructor(parent) {
    super();
    this.buttonEl = parent.createEl('button');
    this.buttonEl.addEventListener('click', (event) => this.clickCallback?.(event));
  }

  setDisabled(disabled) {
    this.buttonEl.disabled = disabled;
    return super.setDisabled(disabled);
  }
  setClass(cls) {
    this.buttonEl.addClass(cls);
    return this;
  }
  setCta() {
    return this.setClass('mod-cta');
  }
  removeCta() {
    this.buttonEl.removeClass('mod-cta');
    return this;
  }
  setWarning() {
    return this.setClass('mod-warning');
  }
  setDestructive() {
    return this.setClass('mod-destructive');
  }
  removeDestructive() {
    this.buttonEl.removeClass('mod-destructive');
    return this;
  }
  setButtonText(text) {
    this.buttonEl.setText(text);
    return this;
  }
  setIcon(icon) {
    setIcon(this.buttonEl, icon);
    return this;
  }
  setTooltip(text, options) {
    setTooltip(this.buttonEl, text, options);
    return this;
  }
  onClick(callback) {
    this.clickCallback = callback;
    return this;
  }
}

export class ExtraButtonComponent extends BaseComponent {
  constructor(parent) {
    super();
    this.extraSettingsEl = parent.createDiv('clickable-icon extra-setting-button');
    this.extraSettingsEl.addEventListener('click', () => this.disabled || this.clickCallback?.());
    this.setIcon('settings');
  }

  setDisabled(disabled) {
    this.extraSettingsEl.toggleClass('is-disabled', disabled);
    return super.setDisabled(disabled);
  }
  setIcon(icon) {
    setIcon(this.extraSettingsEl, icon);
    return this;
  }
  setTooltip(text, options) {
    setTooltip(this.extraSettingsEl, text, options);
    return this;
  }
  onClick(callback) {
    this.clickCallback = callback;
    return this;
  }
}

export class AbstractTextComponent extends ValueComponent {
  constructor(inputEl) {
    super();
    this.inputEl = inputEl;
    inputEl.spellcheck = false;
    inputEl.addEventListener('input', () => this.onChanged());
  }

  setDisabled(disabled) {
    this.inputEl.disabled = disabled;
    return super.setDisabled(disabled);
  }
  getValue() {
    return this.inputEl.value;
  }
  setValue(value) {
    this.inputEl.value = value;
    return this;
  }
  setPlaceholder(text) {
    this.inputEl.placeholder = text;
    return this;
  }
  onChanged() {
    this.changeCallback?.(this.getValue());
  }
}

export class TextComponent extends AbstractTextComponent {
  constructor(parent) {
    super(parent.createEl('input', { type: 'text' }));
  }
}

export class TextAreaComponent extends AbstractTextComponent {
  constructor(parent) {
    super(parent.createEl('textarea'));
  }
}

export class SearchComponent extends AbstractTextComponent {
  constructor(parent) {
    super(parent.createDiv('search-input-container').createEl('input', { type: 'search' }));
    this.clearButtonEl = this.inputEl.parentElement.createDiv('search-input-clear-button');
    this.clearButtonEl.addEventListener('click', () => this.setValue('').onChanged());
  }
}

export class DropdownComponent extends ValueComponent {
  constructor(parent) {
    super();
    this.selectEl = parent.createEl('select', 'dropdown');
    this.selectEl.addEventListener('change', () => this.changeCallback?.(this.getValue()));
  }

  setDisabled(disabled) {
    this.selectEl.disabled = disabled;
    return super.setDisabled(disabled);
  }
  getValue() {
    return this.selectEl.value;
  }
  setValue(value) {
    this.selectEl.value = value;
    return this;
  }
  addOption(value, text) {
    this.selectEl.createEl('option', { value, text });
    return this;
  }

  addOptions(options) {
    for (const [value, text] of Object.entries(options)) this.addOption(value, text);
    return this;
  }
}

export class ToggleComponent extends ValueComponent {
  constructor(parent) {
    super();
    this.toggleEl = parent.createDiv({ cls: 'checkbox-container', attr: { tabindex: 0 } });
    this.toggleEl.createEl('input', { type: 'checkbox', attr: { tabindex: -1 } });
    this.toggleEl.addEventListener('click', () => this.onClick());
    this.toggleEl.addEventListener('keydown', ({ key }) => [' ', 'Enter'].includes(key) && this.onClick());
  }

  setDisabled(disabled) {
    this.toggleEl.toggleClass('is-disabled', disabled);
    return super.setDisabled(disabled);
  }
  setTooltip(text, options) {
    setTooltip(this.toggleEl, text, options);
    return this;
  }
  getValue() {
    return this.toggleEl.hasClass('is-enabled');
  }
  onClick() {
    if (!this.disabled) this.setValue(!this.getValue());
  }

  /** Unlike the other controls, a toggle reports a change made by code. */
  setValue(on) {
    if (on === this.getValue()) return this;
    this.toggleEl.toggleClass('is-enabled', on);
    this.changeCallback?.(on);
    return this;
  }
}

export class SliderComponent extends ValueComponent {
  constructor(parent) {
    super();
    this.sliderEl = parent.createEl('input', { cls: 'slider', type: 'range' });
    this.sliderEl.addEventListener('change', () => this.instant || this.changeCallback?.(this.getValue()));
    this.sliderEl.addEventListener('input', () => this.instant && this.changeCallback?.(this.getValue()));
  }

  setDisabled(disabled) {
    this.sliderEl.disabled = disabled;
    return super.setDisabled(disabled);
  }
  setInstant(instant) {
    this.instant = instant;
    return this;
  }
  setLimits(min, max, step) {
    this.sliderEl.setAttrs({ min, max, step });
    return this;
  }
  getValue() {
    return this.sliderEl.valueAsNumber;
  }
  setValue(value) {
    this.sliderEl.valueAsNumber = value;
    return this;
  }
  setDisplayFormat() {
    return this;
  }
  setDynamicTooltip() {
    return this;
  }
}

export class ProgressBarComponent extends ValueComponent {
  #lineEl;

  constructor(parent) {
    super();
    this.#lineEl = parent.createDiv('setting-progress-bar').createDiv('setting-progress-bar-inner');
    this.setValue(0);
  }

  getValue() {
    return parseFloat(this.#lineEl.style.width);
  }
  setValue(value) {
    this.#lineEl.setCssStyles({ width: `${Math.clamp(value, 0, 100)}%` });
    return this;
  }
}
