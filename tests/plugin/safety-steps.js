// Steps and judgements that the tests of recovery, undo and the vault check share.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openObsidian } from '../host/index.js';
import { readFiles } from '../host/test-vault.js';
import { vault } from '../terminal/palee.js';

export const NOTES = {
  'Rust/a.md': '# Ownership\n',
  'Rust/b.md': '\uFEFF---\r\ntags: [rust]   # mine\r\n---\r\n# Borrowing\r\n',
  'Rust/c.md': 'Lifetimes, with no last line end',
};

export const ROADMAP = `title: Systems
topics:
  - { id: own, title: Ownership, path: Rust/a.md }
  - { id: box, title: Boxes, path: Heap/Smart/box.md, depends_on: [own] }
  - { id: rc, title: Counting, path: Heap/rc.md, depends_on: [box] }
`;

/** Once the index has caught up with these files. */
export async function openVault(files, options) {
  const app = await openObsidian({ files, ...options });
  await app.settle();
  return app;
}

/** Calls the core as the plugin's commands do. Gives the result, or the problem as `failure`. */
export function call(app, method, argument) {
  return app.evaluate(
    ({ plugin }, [name, given]) =>
      plugin.core
        .run(async (palee) => {
          if (name === 'adopt') return palee.adopt((await palee.previewAdoption(given)).id);
          if (name !== 'importRoadmap') return palee[name](given);
          const { preview } = await palee.previewPlan({ path: given }, new Uint8Array());
          return palee.importRoadmap(preview.id);
        })
        .catch((error) => ({ failure: error.failure.problem })),
    [method, argument],
  );
}

/** For a call that will never end, since the app dies. */
export function begin(app, method, argument) {
  call(app, method, argument).catch(() => undefined);
}

/** Adopts through the menu, and gives the result notice. */
export async function adoptFolder(app, folder, notes) {
  await app.rightClick(folder);
  await app.menu('Adopt as PALEE topic');
  await app.click(`Adopt ${notes} notes`);
  return app.notice('Adopted');
}

/** The app dies as it is about to write the note. */
export async function crashAdopting(app, path) {
  await app.settle();
  const crash = app.crash({ method: 'write', path });
  begin(app, 'adopt', { all: true });
  await crash.reached;
}

export const topicsOf = (app) => Object.keys(app.files()).filter((path) => app.properties(path).palee_id);

/** PALEE's own files in these of its folders, as path to text. */
export function ownFiles(app, ...folders) {
  return readFiles(app.folder, 'utf8', (path) => folders.some((name) => path.startsWith(`.palee/${name}/`)));
}

export function expectNothingUnfinished(app, message) {
  const temporary = Object.keys(readFiles(app.folder, 'utf8', (path) => path.endsWith('.tmp')));
  expect([...Object.keys(ownFiles(app, 'journal', 'locks')), ...temporary], message).toEqual([]);
}

/** The `palee` command, run in the app's vault. `release()` ends its `hold` fault. */
export function terminalIn(app) {
  const terminal = vault();
  terminal.options.home = app.home;
  fs.mkdirSync(join(app.folder, '.obsidian'), { recursive: true });
  return {
    run: (...args) => terminal.run(...args, '--vault', app.folder),
    start(args, fault) {
      terminal.options.fault = fault;
      const started = terminal.start([...args, '--vault', app.folder]);
      terminal.options.fault = undefined;
      return started;
    },
    release: () => fs.writeFileSync(join(terminal.home, 'release'), ''),
  };
}
