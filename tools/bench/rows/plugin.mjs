// The plugin at work in Chromium: the longest task of each step, and the most memory that the core held.
import { longestTask } from '../browser/longest-task.mjs';
import { record } from '../browser/recording.mjs';
import { atRest, inStandIn } from '../browser/stand-in.mjs';
import { STEPS, STEPS_WITH_LOG } from '../browser/steps.mjs';
import { atMostMegabytes, atMostMillis, failed, megabytes, millis } from '../report.mjs';
import { studiedVaults } from '../vault/studied.mjs';

/** Starting the bindings again gives the instance that runs. Its memory never shrinks. */
const wasmBytes = (app) =>
  app.evaluate(async ({ plugin }) => (await plugin.core.bindings.default()).memory.buffer.byteLength);

async function* measure(app, steps) {
  let most = 0;
  for (const { name, before, act, isNeeded } of steps) {
    const work = `Longest task: ${name}, once`;
    try {
      await before?.(app);
      const recording = await record(app.page, () => act(app).then(() => atRest(app)));
      const { time, wasm, script, browser, standIn, processor } = longestTask(recording);
      const bytes = await wasmBytes(app);
      most = Math.max(most, bytes);
      yield {
        ...atMostMillis(work, time, 50),
        remark:
          `${millis(wasm)} in wasm, ${millis(script)} in script and ${millis(browser)} in the browser, ` +
          `leaving out the stand-in's ${millis(standIn)}. By processor time alone, the longest is ${millis(processor)}. ` +
          `Wasm memory is then ${megabytes(bytes)}.`,
      };
    } catch (error) {
      yield failed(work, error);
      if (isNeeded) return;
    }
  }
  yield {
    ...atMostMegabytes("The plugin's wasm memory, search included", most, 100),
    remark: `the most after any step, in Chromium ${app.page.context().browser().version()}.`,
  };
}

export const plugin = ({ vault }) => inStandIn(vault, (app) => measure(app, STEPS));

export const pluginWithLog = (setup) =>
  inStandIn(studiedVaults(setup).logged, (app) => measure(app, STEPS_WITH_LOG));
