// Key handling: the top scope gets each key first, and a handler that returns false consumes it.
import { hold, release } from '../leftovers.js';

const FLAGS = { Alt: 'altKey', Ctrl: 'ctrlKey', Meta: 'metaKey', Shift: 'shiftKey' };
const spell = (modifiers) =>
  modifiers
    .map((name) => (name === 'Mod' ? 'Ctrl' : name))
    .sort()
    .join();

export class Scope {
  #handlers = [];

  constructor(parent) {
    this.parent = parent;
  }

  register(modifiers, key, listener) {
    const handler = { scope: this, modifiers: modifiers && spell(modifiers), key, listener };
    this.#handlers.push(handler);
    return handler;
  }

  unregister(handler) {
    this.#handlers.remove(handler);
  }

  /** The first handler for a key ends the search, so a later one for the same key never runs. */
  handleKey(event) {
    const modifiers = spell(Object.keys(FLAGS).filter((name) => event[FLAGS[name]]));
    for (const handler of this.#handlers) {
      if (handler.modifiers !== null && handler.modifiers !== modifiers) continue;
      if (handler.key !== null && handler.key.toLowerCase() !== event.key.toLowerCase()) continue;
      const result = handler.listener(event, { modifiers, key: event.key, vkey: event.key });
      if (result !== undefined || handler.key !== null || handler.modifiers !== null) return result;
    }
    return this.parent?.handleKey(event);
  }
}

export class Keymap {
  rootScope = new Scope();
  /** The workspace sets this to give the active view's scope. */
  viewScope = () => null;
  #scopes = [];

  static isModifier(event, modifier) {
    return event[FLAGS[spell([modifier])]];
  }

  static isModEvent(event) {
    if (event?.button === 1) return 'tab';
    if (!event?.ctrlKey && !event?.metaKey) return false;
    return event.altKey ? 'split' : 'tab';
  }

  constructor() {
    const onKey = (event) => {
      if ((this.#scopes.at(-1) ?? this.viewScope() ?? this.rootScope).handleKey(event) !== false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener('keydown', onKey, true);
  }

  pushScope(scope) {
    this.#scopes.push(scope);
    hold(scope, 'open dialog, menu or key scope');
  }

  popScope(scope) {
    this.#scopes.remove(scope);
    release(scope);
  }
}

export const keymap = new Keymap();
