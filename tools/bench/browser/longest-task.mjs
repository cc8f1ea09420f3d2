// Finds the task that the plugin made longest, leaving out the time that the stand-in spent on itself.
import { PLUGIN_SOURCE } from '../../../tests/host/page/leftovers.js';

/** The stand-in's means of reaching the disk and of watching the plugin, which Obsidian does not have. */
const SCAFFOLDING = ['pack', 'askMachine', 'hold'];

function ownerOf({ url, functionName }, caller) {
  if (url.startsWith('wasm:')) return 'wasm';
  if (url === PLUGIN_SOURCE) return 'script';
  if (!url.endsWith('/page.js')) return caller;
  // What the plugin asks of Obsidian's API, such as making elements, is the plugin's.
  return caller === 'browser' || SCAFFOLDING.includes(functionName) ? 'standIn' : caller;
}

/** Layout, painting and garbage collection have no script on their stack, and are the `browser`'s. */
function ownersOf(nodes) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map([[nodes[0].id, 'browser']]);
  for (const [id, owner] of owners)
    for (const child of byId.get(id).children ?? [])
      owners.set(child, ownerOf(byId.get(child).callFrame, owner));
  return owners;
}

/**
 * In milliseconds: the `time` charged to the plugin, its parts, what was left out as the `standIn`'s, and the
 * most time on the `processor` that any task was charged, which a busy machine disturbs less.
 */
export function longestTask({ tasks, profile }) {
  const owners = ownersOf(profile.nodes);
  let clock = profile.startTime;
  const times = profile.timeDeltas.map((delta) => (clock += delta));
  if (tasks.length === 0 || tasks[0].start < profile.startTime || tasks[0].start > profile.endTime)
    throw new Error("Chromium's trace and profile do not cover the same time.");

  let longest = { time: -1 };
  let [first, processor] = [0, 0];
  for (const { start, end, busy } of tasks) {
    while (times[first + 1] <= start) first++;
    const parts = { wasm: 0, script: 0, browser: 0, standIn: 0 };
    // A sample stands for the time until the next.
    for (let at = first; times[at] < end; at++) {
      const overlap = Math.min(end, times[at + 1] ?? end) - Math.max(start, times[at]);
      parts[owners.get(profile.samples[at])] += Math.max(0, overlap) / 1000;
    }
    const time = (end - start) / 1000 - parts.standIn;
    if (time > longest.time) longest = { time, ...parts };
    if (busy > 0 && end > start) processor = Math.max(processor, (time * busy) / (end - start));
  }
  return { ...longest, processor };
}
