// The stand-in for tests: each app closes when its test ends, and any page error fails that test.
import { afterAll, onTestFinished } from 'vitest';
import { closeBrowser } from './browser.js';
import { startObsidian } from './driver.js';

export const LAYOUTS = ['light', 'dark', 'phone'];

afterAll(closeBrowser);

export async function openObsidian(options) {
  const app = await startObsidian(options);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail')
      await app.screenshot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 80)}`);
    await app.close();
    if (app.errors.length > 0) throw new Error(`The page reported errors:\n${app.errors.join('\n')}`);
  });
  return app;
}
