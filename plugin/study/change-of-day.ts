// Has the views ask again when the day changes, which raises no event.
import type PaleePlugin from '../main';

const CLOCK_MILLIS = 30_000;

/** Looks at the clock instead of waiting for midnight, which sleep and travel would upset. */
export function registerChangeOfDay(plugin: PaleePlugin): void {
  let day = new Date().toDateString();
  const look = () => {
    if (day === new Date().toDateString()) return;
    day = new Date().toDateString();
    plugin.changes.refresh();
  };
  plugin.registerInterval(window.setInterval(look, CLOCK_MILLIS));
  plugin.registerDomEvent(window, 'focus', look);
}
