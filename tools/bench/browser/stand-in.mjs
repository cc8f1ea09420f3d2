// The stand-in for Obsidian on a copy of the vault, with its own start-up over before the plugin's begins.
import { setTimeout as sleep } from 'node:timers/promises';
import { builtPlugin } from '../../../tests/host/assets.js';
import { closeBrowser } from '../../../tests/host/browser.js';
import { startObsidian } from '../../../tests/host/driver.js';

const NO_PLUGIN = "module.exports = class extends require('obsidian').Plugin {};";
/** The metadata cache and the watching of the disk are Obsidian's own work. */
const SWITCHES = { cacheDelay: 2 ** 30, noticesOutsideChanges: false };
/** The stand-in needs about ten minutes to write 100,000 notes. */
const PATIENCE_MILLIS = 1_200_000;
/** Longer than the plugin waits after a vault event or a keystroke. */
const AFTERMATH_MILLIS = 400;

/** Yields what `work(app)` yields. The plugin is off until `work` enables it. */
export async function* inStandIn(vault, work) {
  const built = builtPlugin();
  let loads = 0;
  const plugin = {
    ...built,
    // Different each time, so that Chromium compiles it afresh.
    get script() {
      return loads++ === 0 ? NO_PLUGIN : `${built.script}\n// ${loads}`;
    },
  };
  let app;
  try {
    app = await startObsidian({ folder: vault, plugin, switches: SWITCHES });
    await app.disablePlugin();
    yield* work(app);
  } finally {
    await app?.close();
    await closeBrowser();
  }
}

/** Waits for an element that holds the text. Playwright's locators would add long tasks of their own. */
export async function shown(app, selector, text = '') {
  const look = (_, [selector, text]) => ({
    isShown: [...document.querySelectorAll(selector)].some((el) => el.textContent.includes(text)),
    alert: [...document.querySelectorAll('[role=alert]')].find((el) => el.checkVisibility())?.textContent,
  });
  for (const end = Date.now() + PATIENCE_MILLIS; Date.now() < end; await sleep(100)) {
    const { isShown, alert } = await app.evaluate(look, [selector, text]);
    if (alert || app.errors.length > 0) throw new Error(alert || app.errors.splice(0).join('\n'));
    if (isShown) return;
  }
  throw new Error(`${selector} never showed "${text}". Notices: ${await app.notices()}`);
}

/** Waits for the calls that the plugin has made of the core, and adds no work to them. */
export const coreDone = (app) => app.evaluate(({ plugin }) => plugin.core.run(async () => {}));

/** Waits also for the calls and the drawing that those set off. */
export async function atRest(app) {
  await coreDone(app);
  await sleep(AFTERMATH_MILLIS);
  await coreDone(app);
  await app.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  if (app.errors.length > 0) throw new Error(app.errors.splice(0).join('\n'));
}
