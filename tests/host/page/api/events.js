// Events, components that clean up after themselves, and `debounce`.
import { hold, release } from '../leftovers.js';
import { reportShadowing } from '../private-members.js';

export class Events {
  #refs = new Map();

  on(name, callback, context) {
    const ref = { source: this, name, callback, context };
    this.#refs.set(name, [...(this.#refs.get(name) ?? []), ref]);
    hold(ref, `listener for "${name}"`);
    return ref;
  }

  off(name, callback) {
    for (const ref of this.#refs.get(name) ?? []) if (ref.callback === callback) this.offref(ref);
  }

  offref(ref) {
    this.#refs.set(
      ref.name,
      this.#refs.get(ref.name).filter((other) => other !== ref),
    );
    release(ref);
  }

  hasListeners(name) {
    return this.#refs.get(name)?.length > 0;
  }

  trigger(name, ...data) {
    for (const { callback, context } of this.#refs.get(name) ?? []) {
      try {
        callback.apply(context, data);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

export class Component {
  #loaded = false;
  #children = [];
  #cleanups = [];

  load() {
    if (this.#loaded) return undefined;
    this.#loaded = true;
    reportShadowing(this, 'Component');
    const loading = this.onload();
    for (const child of [...this.#children]) child.load();
    return loading;
  }

  unload() {
    if (!this.#loaded) return;
    this.#loaded = false;
    while (this.#children.length > 0) this.#children.pop().unload();
    while (this.#cleanups.length > 0) this.#cleanups.pop()();
    this.onunload();
  }

  onload() {}
  onunload() {}

  addChild(child) {
    this.#children.push(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild(child) {
    this.#children.remove(child);
    child.unload();
    return child;
  }

  register(cleanup) {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref) {
    this.register(() => ref.source.offref(ref));
  }

  registerDomEvent(el, type, listener, options) {
    el.addEventListener(type, listener, options);
    this.register(() => el.removeEventListener(type, listener, options));
  }

  registerInterval(id) {
    this.register(() => window.clearInterval(id));
    return id;
  }
}

export function debounce(callback, timeout = 0, resetTimer = false) {
  let timer = null;
  let pending;
  const debounced = (...args) => {
    pending = args;
    if (resetTimer) debounced.cancel();
    timer ??= window.setTimeout(debounced.run, timeout);
    return debounced;
  };
  debounced.cancel = () => {
    window.clearTimeout(timer);
    timer = null;
    return debounced;
  };
  debounced.run = () => {
    if (timer === null) return undefined;
    debounced.cancel();
    return callback(...pending);
  };
  return debounced;
}
