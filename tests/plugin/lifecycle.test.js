// Starting, crashing and stopping.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { adopted, button, failure, topic } from './adopt-steps.js';
import { panic } from './panic.js';
import * as study from './study-steps.js';

const FILES = { 'a.md': 'A\n', 'b.md': 'B\n' };
const WRITES = ['write', 'append', 'mkdir', 'remove', 'rmdir', 'rename'];

test('commands are there before the vault is read, and wait for it', async () => {
  let held;
  const app = await openObsidian({
    files: FILES,
    beforeStart: (starting) => void (held = starting.hold({})),
  });
  await app.command('Adopt the whole vault');
  await app.modal.getByText('Reading notes…').waitFor();
  expect(app.reads()).toEqual([]);
  held.release();
  await button(app, 'Adopt 2 notes').waitFor();
});

test('without WebAssembly the plugin says so, and writes nothing', async () => {
  const app = await openObsidian({ files: FILES, switches: { webAssembly: false } });
  await app.notice('PALEE could not start');
  await app.command('Adopt the whole vault');
  expect(await failure(app)).toMatch('PALEE could not start');
  await app.click('Cancel');
  await app.openSettings();
  await app.setting('PALEE is not running').waitFor();
  expect(app.calls({ method: WRITES })).toEqual([]);
});

test('if the core cannot be instantiated the plugin says why, and writes nothing', async () => {
  const app = await openObsidian({
    files: FILES,
    beforeStart: ({ page }) =>
      page.addInitScript(() => {
        WebAssembly.instantiate = () => Promise.reject(new RangeError('Out of memory'));
      }),
  });
  expect(await (await app.notice('PALEE could not start')).textContent()).toMatch('Out of memory');
  await app.ribbon('Open today');
  await app.view('palee-today').getByRole('alert').waitFor();
  await app.command('Adopt the whole vault');
  expect(await failure(app)).toMatch('PALEE could not start');
  expect(app.calls({ method: WRITES })).toEqual([]);
});

test('after a crash of the core, a fresh one has the settings and works', async () => {
  const app = await openObsidian({ files: FILES, settings: { alwaysExclude: 'b.md' } });
  await app.settle();
  const waiting = app.evaluate(({ plugin }) =>
    plugin.core.run(() => new Promise(() => (window.isWaiting = true))),
  );
  // The views' calls come first, and one of them would take the crash.
  await app.page.waitForFunction(() => window.isWaiting);
  await Promise.all([expect(waiting).rejects.toThrow('internal error'), app.evaluate(panic)]);
  await app.command('Adopt the whole vault');
  await app.click('Adopt 1 note');
  await app.notice('Adopted');
  expect(adopted(app, FILES)).toEqual(['a.md']);
  expect(app.takeErrors(/panicked/)).not.toEqual([]);
  app.takeErrors(/unreachable/);
});

test('the index follows the vault at one read for each changed note', async () => {
  const app = await openObsidian({ files: FILES });
  const titleAt = (path) => app.evaluate(({ plugin }, at) => plugin.core.palee.topicAt(at)?.title, path);
  await app.settle();
  app.resetCalls();
  await app.write('a.md', topic('T-a', 'Ants'));
  await expect.poll(() => titleAt('a.md')).toBe('Ants');
  expect(app.reads()).toEqual(['a.md']);
  await app.rename('a.md', 'c.md');
  await expect.poll(() => titleAt('c.md')).toBe('Ants');
  expect(await titleAt('a.md')).toBeUndefined();
});

test('disabling closes dialogs and leaves no listener or timer', async () => {
  const app = await openObsidian({ files: FILES });
  await app.command('Adopt the whole vault');
  await button(app, 'Adopt 2 notes').waitFor();
  await app.write('c.md', '');
  expect(await app.disablePlugin()).toEqual([]);
  expect(await app.modal.count()).toBe(0);
  expect(await app.rightClick('a.md')).toEqual(['Delete']);
});

test('disabling in the middle of studying leaves no view, listener or timer, and keeps the notes', async () => {
  const { app, today, review } = await study.openStudy({ 'a.md': study.topic('T-a', study.DUE) });
  await app.command('Open progress');
  await app.view('palee-progress').getByText('The four pillars').waitFor();
  await app.command('Check vault');
  await app.view('palee-check').waitFor();
  await app.command('Start studying');
  await study.onScreen(review, 'a');
  await app.command('Start a study session');
  await today.getByLabel('Session notes').waitFor();
  const views = () =>
    app.evaluate(({ app }) =>
      ['today', 'review', 'progress', 'check'].filter(
        (name) => app.workspace.getLeavesOfType(`palee-${name}`).length > 0,
      ),
    );
  expect(await views()).toHaveLength(4);
  const [{ session_id }] = (await app.evaluate(({ plugin }) => plugin.core.run((palee) => palee.sessions())))
    .drafts;

  await today.getByLabel('Session notes').fill('Some words');
  await today.getByText('Draft saved').waitFor();
  await app.page.keyboard.type(', and a checkpoint that is still to come');
  await app.disablePlugin();
  // A checkpoint that is under way holds the lock, and its timer, until it ends.
  await expect.poll(() => app.page.evaluate(() => window.host.stillHeld())).toEqual([]);
  await expect.poll(() => app.read(`.palee/sessions/${session_id}.md`)).toMatch('still to come');
  expect(await views()).toEqual([]);
  expect(await app.page.locator('[class*="palee-"]').count()).toBe(0);
});

test('disabling during a write rolls it back', async () => {
  const app = await openObsidian({ files: FILES });
  await app.command('Adopt the whole vault');
  const held = app.hold({ method: 'process', nth: 2 });
  await app.click('Adopt 2 notes');
  await held.reached;
  await app.disablePlugin();
  held.release();
  await app.notice('Cancelled');
  expect(app.files()).toEqual(FILES);
});
