// A running clock that tests can move. Timers that a move skips over fire once, as after a computer's sleep.
import { hold, release } from './leftovers.js';
import { setup } from './setup.js';

const RealDate = Date;
const timers = new Map();

/** For the app's own timers, which are not the plugin's to clear. */
export const later = window.setTimeout.bind(window);

export function installClock() {
  const now = () => RealDate.now() + setup.clockOffset;
  window.Date = new Proxy(RealDate, {
    construct: (_, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], target),
    get: (_, key) => (key === 'now' ? now : RealDate[key]),
  });

  const cancel = window.clearTimeout.bind(window);
  const clear = (id) => {
    release(timers.get(id));
    timers.delete(id);
    cancel(id);
  };
  const tracked =
    (start, repeats) =>
    (callback, delay = 0, ...args) => {
      const timer = { due: now() + delay };
      timer.fire = () => {
        if (repeats) timer.due = now() + delay;
        else clear(id);
        callback(...args);
      };
      const id = start(timer.fire, delay);
      timers.set(id, timer);
      hold(timer, `${repeats ? 'interval' : 'timeout'} of ${delay} ms`);
      return id;
    };
  window.setInterval = tracked(window.setInterval.bind(window), true);
  window.setTimeout = tracked(later, false);
  window.clearTimeout = window.clearInterval = clear;
}

export function moveClock(offset) {
  setup.clockOffset = offset;
  const skipped = [...timers].filter(([, timer]) => timer.due <= Date.now());
  for (const [id, timer] of skipped.sort((a, b) => a[1].due - b[1].due)) if (timers.has(id)) timer.fire();
}
