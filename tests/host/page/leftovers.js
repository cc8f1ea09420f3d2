// Keeps track of what the plugin has set going, to tell what it leaves behind when it is disabled.
export const PLUGIN_SOURCE = 'plugin:main.js';

const held = new Map();

/** Notes `thing` if the plugin's code is among the callers. */
export function hold(thing, description) {
  if (new Error().stack.includes(PLUGIN_SOURCE)) held.set(thing, description);
}

export const release = (thing) => held.delete(thing);
export const stillHeld = () => [...held.values()];

/** Listeners on other elements go away with them. */
export function watchListeners() {
  for (const [name, target] of Object.entries({ window, document, body: document.body })) {
    const { addEventListener, removeEventListener } = target;
    const entries = [];
    target.addEventListener = (type, listener, options) => {
      const entry = { type, listener };
      entries.push(entry);
      hold(entry, `${type} listener on ${name}`);
      options?.signal?.addEventListener('abort', () => release(entry));
      if (options?.once) addEventListener.call(target, type, () => release(entry), { once: true });
      addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      entries.filter((entry) => entry.type === type && entry.listener === listener).forEach(release);
      removeEventListener.call(target, type, listener, options);
    };
  }
}
