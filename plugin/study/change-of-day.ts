// Has the views ask again when the day changes, which raises no event.
import type { Context } from '../context';

const CLOCK_MILLIS = 30_000;

/** Looks at the clock instead of waiting for midnight, which sleep and travel would upset. */
export function registerChangeOfDay(context: Context): void {
  let day: string | undefined;
  const remember = () => (day = context.core.palee?.day());
  context.core.onStart(remember);
  // The views ask after every change, and a setting can move the day.
  context.changes.watch(context.lifetime, remember);
  const look = () => {
    if (day === context.core.palee?.day()) return;
    remember();
    context.changes.refresh();
  };
  context.lifetime.registerInterval(window.setInterval(look, CLOCK_MILLIS));
  context.lifetime.registerDomEvent(window, 'focus', look);
}
