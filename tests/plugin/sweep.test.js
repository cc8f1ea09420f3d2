// A fault at each of the plugin's calls to Obsidian in turn: all or nothing must remain.
// An import and its undo make every kind of call. The core's tests sweep each of the other commands.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { readFiles } from '../host/test-vault.js';
import { call, expectNothingUnfinished, NOTES, ownFiles } from './safety-steps.js';

const FILES = {
  'Rust/a.md': NOTES['Rust/a.md'],
  'Rust/b.md': NOTES['Rust/b.md'],
  'plan.yaml': `title: Plan
topics:
  - { id: T-new, title: New, path: Heap/new.md }
  - { id: T-b, title: Borrowing, path: Rust/b.md, depends_on: [T-new] }
  - { id: T-a, title: Ownership, path: Rust/a.md }
`,
};
/** The note to which another program adds a line. */
const SHARED = 'Rust/b.md';
const FOREIGN = 'Written meanwhile.\r\n';

/** A group of notes must end as all or nothing. `prepare` gives the call. */
const OPERATIONS = {
  import: {
    groups: [['Heap/new.md'], ['Rust/a.md'], ['Rust/b.md']],
    prepare: () => ['importRoadmap', 'plan.yaml'],
  },
  undo: {
    groups: [['Heap/new.md', 'Rust/a.md', 'Rust/b.md']],
    prepare: async (app) => ['undo', (await call(app, 'importRoadmap', 'plan.yaml')).operation],
  },
};

// The index's cache is written in the background, and may be lost at any moment.
const ANYWHERE = /^(?!\.palee\/cache)/;
const CHANGES = ['write', 'append', 'remove', 'rename'];

/** Each sets its fault at the `nth` of the steps that it fits. */
const FAULTS = {
  'an error': (app, nth) =>
    app.fail({ method: [...CHANGES, 'mkdir', 'rmdir', 'read', 'process', 'list'], path: ANYWHERE, nth }),
  'a full disk': (app, nth) => app.cutOff({ path: ANYWHERE, nth }),
  'a crash': (app, nth) => app.crash({ method: CHANGES, path: ANYWHERE, nth }),
  'a crash inside a write': (app, nth) =>
    app.cutOff({ path: /^(?!\.palee\/(cache|locks))/, nth }, { crash: true }),
  "another program's edit": (app, nth) =>
    app.before({ method: [...CHANGES, 'read', 'process'], path: ANYWHERE, nth }, ({ method, path }) => {
      // Obsidian writes in place just after it has compared, and nobody can guard that moment.
      if (method === 'write' && path === SHARED) return;
      app.hasForeignEdit = true;
      void app.write(SHARED, app.read(SHARED) + FOREIGN);
    }),
};

const withoutIds = (text) => text?.replace(/T-\d{8}T\d{6}-\w+/g, 'ID');

async function restore(app, snapshot) {
  for (const name of fs.readdirSync(app.folder)) if (name !== '.obsidian') await app.remove(name);
  for (const [path, bytes] of Object.entries(snapshot)) await app.write(path, bytes);
  app.hasForeignEdit = false;
  await app.settle();
}

/** Gives the call's result, which a crash leaves none of. */
async function runAndRecover(app, change, fault, isCrash) {
  const running = call(app, ...change);
  running.catch(() => undefined);
  const result = await (isCrash ? Promise.race([running, fault.reached.then(() => undefined)]) : running);
  fault.clear();
  // A start recovers by itself. Otherwise, the next change would.
  if (isCrash && fault.hits > 0) await app.reload();
  else expect((await call(app, 'recover', false)).failure).toBeUndefined();
  await app.settle();
  return result;
}

/** Whether each group was changed. Throws if one is neither as before nor as after. */
function judge(app, groups, { before, after }, step) {
  const now = app.files();
  expect(now[SHARED].endsWith(FOREIGN), `${step}: the other program's line`).toBe(app.hasForeignEdit);
  now[SHARED] = now[SHARED].replace(FOREIGN, '');
  const strangers = Object.keys(now).filter((path) => !(path in before || path in after));
  expect(strangers, step).toEqual([]);
  // An empty folder stays if it is its own removal that failed.
  if (!step.includes('"Heap"'))
    expect(app.exists('Heap'), `${step}: the stub's folder`).toBe('Heap/new.md' in now);
  expectNothingUnfinished(app, step);
  return groups.map((group) => {
    const isChanged = now[group[0]] !== before[group[0]];
    const texts = (files) => group.map((path) => withoutIds(files[path]));
    expect(texts(now), step).toEqual(texts(isChanged ? after : before));
    return isChanged;
  });
}

describe.each(Object.entries(OPERATIONS))('%s', (name, { groups, prepare }) => {
  test.each(Object.entries(FAULTS))('with %s at each step', async (kind, setFault) => {
    const app = await openObsidian({ files: FILES });
    const change = await prepare(app);
    const before = app.files();
    const snapshot = readFiles(app.folder, undefined, (path) => !/^\.(palee\/cache|obsidian)/.test(path));
    await call(app, ...change);
    const after = app.files();
    const outcomes = new Set();

    for (let nth = 1; ; nth++) {
      await restore(app, snapshot);
      const fault = setFault(app, nth);
      const result = await runAndRecover(app, change, fault, kind.startsWith('a crash'));
      const step = fault.hits > 0 ? `step ${nth}, ${JSON.stringify(await fault.reached)}` : 'no fault';
      const changed = judge(app, groups, { before, after }, step);
      const isChanged = changed.includes(true);
      if (result) expect(isChanged, `${step}: ${JSON.stringify(result)}`).toBe(result.notes > 0);
      const entries = (await call(app, 'history')).filter(({ undid }) => !undid).length;
      expect(entries, `${step}: the history`).toBe(Number(name === 'undo' ? !isChanged : isChanged));
      // A slice that was cut off is kept, since nothing tells it from one that was damaged later.
      const kept = Object.keys(ownFiles(app, 'recovered')).map((path) => path.split('/').pop());
      expect(
        kept.filter((file) => !(file.endsWith('.slice') && step.includes(file))),
        step,
      ).toEqual([]);
      if (fault.hits === 0) break;
      outcomes.add(changed.includes(false) ? 'stopped' : 'finished');
    }
    expect(outcomes).toContain('stopped');
  });
});
