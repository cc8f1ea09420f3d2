// Living with others: open editors, a second operation, the terminal, and links that leave the vault.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { readFiles } from '../host/test-vault.js';
import { failure, startAdopting, topic } from './adopt-steps.js';
import {
  call,
  crashAdopting,
  expectNothingUnfinished,
  NOTES,
  ownFiles,
  ROADMAP,
  terminalIn,
  topicsOf,
} from './safety-steps.js';

const TWO_FOLDERS = { ...NOTES, 'Web/http.md': '# HTTP\n', 'Web/tls.md': '# TLS\n' };

describe.each([true, false])('an editor that merges changes: %s', (dirtyEditorMerges) => {
  // The editor never saves by itself, so whatever reaches the disk was saved by the plugin or by `save`.
  const switches = { dirtyEditorMerges, saveDelay: 3_600_000 };
  const buffer = (app) => app.evaluate(({ app }) => app.workspace.activeEditor.getViewData());
  const save = (app) => app.evaluate(({ app }) => app.workspace.activeEditor.save());

  test('typing survives adoption and undo, and a later save takes neither back', async () => {
    const app = await openObsidian({ files: NOTES, switches });
    await app.open('Rust/a.md');
    await app.type('One. ');
    const { operation } = await call(app, 'adopt', { all: true });
    await expect.poll(() => buffer(app)).toContain('palee_id');
    await app.type('Two. ');
    await save(app);
    expect(topicsOf(app)).toHaveLength(3);

    await app.type('Three. ');
    await call(app, 'undo', operation);
    await expect.poll(() => buffer(app)).not.toContain('palee_id');
    await app.type('Four.');
    await save(app);
    expect(app.files()).toEqual({ ...NOTES, 'Rust/a.md': '# Ownership\nOne. Two. Three. Four.' });
  });

  test('typing that comes after the plan is a conflict', async () => {
    const app = await openObsidian({ files: NOTES, switches });
    await app.open('Rust/c.md');
    const held = app.hold({ method: 'write', path: 'Rust/b.md' });
    const adoption = call(app, 'adopt', { all: true });
    await held.reached;
    await app.type(' Typed.');
    held.release();
    expect((await adoption).failure).toMatchObject({ kind: 'conflict', path: 'Rust/c.md' });
    await save(app);
    expect(app.files()).toEqual({ ...NOTES, 'Rust/c.md': `${NOTES['Rust/c.md']} Typed.` });
  });

  test('typing in a note that is then rolled back is kept', async () => {
    const app = await openObsidian({ files: NOTES, switches });
    await app.open('Rust/a.md');
    const held = app.hold({ method: 'write', path: 'Rust/c.md' });
    app.fail({ method: 'write', path: 'Rust/c.md' });
    const adoption = call(app, 'adopt', { all: true });
    await held.reached;
    await expect.poll(() => buffer(app)).toContain('palee_id');
    await app.type('Typed.');
    held.release();
    expect((await adoption).failure.hint).toContain('Rust/a.md');
    await save(app);
    expect(app.read('Rust/a.md')).toMatch(/# Ownership\nTyped\.$/);
    expect(Object.values(ownFiles(app, 'recovered'))).toEqual([NOTES['Rust/a.md']]);
  });

  test('a stub with unsaved text is not removed by undo', async () => {
    const app = await openObsidian({ files: { ...NOTES, 'plan.yaml': ROADMAP }, switches });
    const { operation } = await call(app, 'importRoadmap', 'plan.yaml');
    await app.open('Heap/rc.md');
    await app.type('Typed.');
    await call(app, 'undo', operation);
    expect(app.read('Heap/rc.md')).toContain('Typed.');
    expect(app.exists('Heap/Smart/box.md')).toBe(false);
  });
});

test('a second operation in one window waits for the first', async () => {
  const app = await openObsidian({ files: TWO_FOLDERS });
  const held = app.hold({ method: 'write', path: 'Rust/b.md' });
  const first = call(app, 'adopt', { paths: ['Rust'] });
  await held.reached;
  await app.evaluate(({ plugin }) => {
    window.second = plugin.core.run(async (palee) =>
      palee.adopt((await palee.previewAdoption({ all: true })).id),
    );
  });
  held.release();
  expect([(await first).notes, (await app.evaluate(() => window.second)).notes]).toEqual([3, 2]);
  const steps = app
    .calls({ method: ['write', 'remove'], path: /\.md$|^\.palee\/locks/ })
    .map(({ method, path }) => (path.endsWith('.md') ? path : `${method} lock`));
  const locked = (...paths) => ['write lock', ...paths, 'remove lock'];
  expect(steps).toEqual([...locked(...Object.keys(NOTES)), ...locked('Web/http.md', 'Web/tls.md')]);
});

describe('the terminal', () => {
  test('at work is left alone quietly at a start, and the plugin changes nothing until it ends', async () => {
    const app = await openObsidian({ files: TWO_FOLDERS });
    await app.settle();
    const terminal = terminalIn(app);
    const running = terminal.start(['adopt', 'Rust', '-y'], { before: 'b.md', then: 'hold' });
    await expect.poll(running.output).toContain('held');
    const halfway = [app.files(), ownFiles(app, 'journal')];
    await app.reload();
    await app.settle();
    expect(await app.notices()).toEqual([]);

    await startAdopting(app, 'Web');
    await app.click('Adopt 2 notes');
    expect(await failure(app)).toContain(`Another PALEE operation is running (process ${running.child.pid}`);
    expect([app.files(), ownFiles(app, 'journal')]).toEqual(halfway);

    terminal.release();
    expect((await running.ended).exit).toBe(0);
    await app.click('Adopt 2 notes');
    await app.notice('Adopted');
    expect(topicsOf(app)).toHaveLength(5);
    expectNothingUnfinished(app);
  });

  test('neither writes nor recovers while the plugin is at work, and can undo its work afterwards', async () => {
    const app = await openObsidian({ files: TWO_FOLDERS });
    const terminal = terminalIn(app);
    const held = app.hold({ method: 'write', path: 'Rust/b.md' });
    const adoption = call(app, 'adopt', { paths: ['Rust'] });
    await held.reached;
    const refused = await Promise.all(
      [['adopt', 'Web', '-y'], ['recover']].map((args) => terminal.start(args).ended),
    );
    expect(refused.map(({ exit }) => exit)).toEqual([4, 4]);
    expect(topicsOf(app)).toEqual(['Rust/a.md']);
    held.release();
    expect((await adoption).notes).toBe(3);
    expect(terminal.run('undo', '-y').exit).toBe(0);
    expect(app.files()).toEqual(TWO_FOLDERS);
  });

  test.each(['at its start', 'before its next change'])(
    'once killed is recovered by the plugin %s',
    async (moment) => {
      const app = await openObsidian({ files: TWO_FOLDERS });
      await app.settle();
      await terminalIn(app).start(['adopt', 'Rust', '-y'], { before: 'c.md', then: 'kill' }).ended;
      expect(topicsOf(app)).toEqual(['Rust/a.md', 'Rust/b.md']);
      if (moment === 'at its start') {
        await app.reload();
      } else {
        await startAdopting(app, 'Web');
        await app.click('Adopt 2 notes');
        await (await app.notice('Adopted')).getByRole('button', { name: 'Details' }).click();
      }
      await app.page.getByText('"Adopt Rust" was interrupted: 2 notes rolled back.').waitFor();
      expect(app.files()).toMatchObject(NOTES);
      expectNothingUnfinished(app);
    },
  );

  test('recovers a plugin that crashed', async () => {
    const app = await openObsidian({ files: NOTES });
    await crashAdopting(app, 'Rust/c.md');
    const { exit, output } = await terminalIn(app).start(['recover']).ended;
    expect([exit, output]).toEqual([0, expect.stringContaining('2 notes rolled back')]);
    expect(app.files()).toEqual(NOTES);
    expectNothingUnfinished(app);
    await app.reload();
    await app.settle();
    expect(await app.notices()).toEqual([]);
  });
});

test('a note that the PALEE command-line tool has locked is a conflict', async () => {
  const app = await openObsidian({ files: NOTES });
  const name = createHash('sha256').update('Rust/b.md').digest('hex');
  const lock = {
    lock_id: 'L-1',
    target: 'Rust/b.md',
    pid: process.pid,
    hostname: hostname(),
    created_at: new Date(),
  };
  await app.write(`.palee/locks/${name}.lockdir/L-1.json`, JSON.stringify(lock));
  await startAdopting(app, 'Rust');
  await app.click('Adopt 3 notes');
  expect(await failure(app)).toMatch(/Rust\/b\.md[^]*has locked this note/);
  expect(app.files()).toEqual(NOTES);
});

describe('no write follows a link out of the vault', () => {
  test('in an import, a repair or "Stop tracking"', async () => {
    const app = await openObsidian({ files: { ...NOTES, 'plan.yaml': ROADMAP } });
    const theirs = { 'topic.md': topic('T-far', 'Far', 'lapses: -1\n') };
    const outside = await app.linkOutside('Heap', theirs);
    expect(await app.settle()).toBe(1);
    const changes = [
      ['importRoadmap', 'plan.yaml'],
      ['repair', { safe_repairs: true }],
      ['unadopt', { paths: ['Heap'] }],
    ];
    for (const change of changes) {
      const { failure: problem, problems } = await call(app, ...change);
      expect(JSON.stringify(problem ?? problems), change[0]).toMatch(/(outside|out of|leaves) the vault/);
      expect(readFiles(outside, 'utf8')).toEqual(theirs);
      expect(fs.readdirSync(outside)).toEqual(['topic.md']);
    }
  });

  test('and a linked topic does not stop the repair of the others', async () => {
    const app = await openObsidian({ files: { 'near.md': topic('T-near', 'Near', 'lapses: -1\n') } });
    await app.linkOutside('Far', { 'far.md': topic('T-far', 'Far', 'lapses: -1\n') });
    expect(await call(app, 'repair', { safe_repairs: true })).toMatchObject({
      notes: 1,
      problems: [{ path: 'Far/far.md' }],
    });
    expect(app.properties('near.md').lapses).toBe(0);
  });

  test('in an undo, when the folder has become a link since', async () => {
    const app = await openObsidian({ files: { 'Rust/a.md': 'a', 'b.md': 'b' } });
    const { operation } = await call(app, 'adopt', { all: true });
    const theirs = { 'a.md': app.read('Rust/a.md') };
    await app.remove('Rust');
    const outside = await app.linkOutside('Rust', theirs);
    expect((await call(app, 'undo', operation)).problems).toMatchObject([{ path: 'Rust/a.md' }]);
    expect([readFiles(outside, 'utf8'), app.read('b.md')]).toEqual([theirs, 'b']);
  });

  test("when PALEE's own folder is such a link", async () => {
    const app = await openObsidian({ files: NOTES });
    await app.settle();
    fs.rmSync(join(app.folder, '.palee'), { recursive: true, force: true });
    const outside = await app.linkOutside('.palee', {});
    await startAdopting(app, 'Rust');
    await app.click('Adopt 3 notes');
    expect(await failure(app)).toContain('.palee');
    expect([app.files(), fs.readdirSync(outside)]).toEqual([NOTES, []]);
  });
});
