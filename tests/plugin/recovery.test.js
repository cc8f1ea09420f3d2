// What the plugin does about an interrupted change when it starts.
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { panic } from './panic.js';
import {
  begin,
  call,
  crashAdopting,
  expectNothingUnfinished,
  NOTES,
  ownFiles,
  ROADMAP,
  topicsOf,
} from './safety-steps.js';

const WRITES = ['write', 'append', 'remove', 'rename'];

test('with nothing interrupted, a start says nothing and takes no lock', async () => {
  const app = await openObsidian({ files: NOTES });
  await app.settle();
  expect(await app.notices()).toEqual([]);
  expect(app.calls({ method: WRITES, path: /^(?!\.palee\/cache)/ })).toEqual([]);
  await app.command('Recover interrupted changes');
  await app.notice('Nothing to recover.');
});

test.each(['light', 'phone'])('half an adoption is rolled back at the next start (%s)', async (layout) => {
  const app = await openObsidian({ files: NOTES, layout });
  await crashAdopting(app, 'Rust/c.md');
  expect(topicsOf(app)).toEqual(['Rust/a.md', 'Rust/b.md']);
  await app.reload();
  await app.notice('was interrupted: 2 notes rolled back.');
  expect(app.files()).toEqual(NOTES);
  expectNothingUnfinished(app);
  expect(await app.settle()).toBe(0);
});

test.each([0, 0.5])('a note cut off at %d of its length is mended, even if it is open', async (keep) => {
  const app = await openObsidian({ files: NOTES });
  await app.open('Rust/b.md');
  const cut = app.cutOff({ path: 'Rust/b.md' }, { keep, crash: true });
  begin(app, 'adopt', { all: true });
  await cut.reached;
  await app.reload();
  await app.notice('1 note rolled back, 1 note cut off and mended');
  expect(app.files()).toEqual(NOTES);
  await expect.poll(() => app.editor.inputValue()).toContain('# Borrowing');
});

test('what someone wrote since stays, and the original is kept and named', async () => {
  const app = await openObsidian({ files: NOTES });
  await crashAdopting(app, 'Rust/c.md');
  await app.write('Rust/a.md', 'Written since.\n');
  await app.reload();
  const notice = await app.notice('1 note changed since and left alone');
  const [[kept, text]] = Object.entries(ownFiles(app, 'recovered'));
  expect(text).toBe(NOTES['Rust/a.md']);
  expect(await notice.innerText()).toContain(kept);
  expect(app.files()).toEqual({ ...NOTES, 'Rust/a.md': 'Written since.\n' });
  await notice.getByRole('link', { name: 'Rust/a.md' }).click();
  await expect.poll(() => app.activeFile()).toBe('Rust/a.md');
});

test('many kept originals are all named, in a dialog', async () => {
  const app = await openObsidian({ files: { ...NOTES, 'Rust/d.md': 'd' } });
  await crashAdopting(app, 'Rust/d.md');
  for (const path of Object.keys(NOTES)) await app.write(path, 'Written since.\n');
  await app.reload();
  await (await app.notice('3 notes changed since')).getByRole('button', { name: 'Show all' }).click();
  const kept = Object.keys(ownFiles(app, 'recovered'));
  expect(kept).toHaveLength(3);
  for (const path of kept) await app.modal.getByText(path).waitFor();
});

test('the finished topics of an import stay, and can be undone', async () => {
  const files = { ...NOTES, 'plan.yaml': ROADMAP };
  const app = await openObsidian({ files });
  const crash = app.crash({ method: 'write', path: 'Heap/rc.md' });
  begin(app, 'importRoadmap', 'plan.yaml');
  await crash.reached;
  await app.reload();
  await app.notice('"Import Systems" was interrupted: 2 notes finished and kept.');
  expect(topicsOf(app)).toEqual(['Heap/Smart/box.md', 'Rust/a.md']);
  await app.dismissNotices();
  await app.command('Undo last change');
  await app.click('Undo');
  await app.notice('Undid');
  expect(app.files()).toEqual(files);
});

test('a recovery that is itself cut off is finished by the next', async () => {
  const app = await openObsidian({ files: NOTES });
  await crashAdopting(app, 'Rust/c.md');
  const cut = app.cutOff({ path: 'Rust/a.md' }, { crash: true });
  await app.reload();
  await cut.reached;
  await app.reload();
  await app.notice('cut off and mended');
  expect(app.files()).toEqual(NOTES);
  expectNothingUnfinished(app);
});

test('a recovery that fails says so, and can be tried again', async () => {
  const app = await openObsidian({ files: NOTES });
  await crashAdopting(app, 'Rust/c.md');
  app.fail({ method: 'write', path: 'Rust/a.md' }, 'ENOSPC');
  await app.reload();
  const notice = await app.notice('could not finish recovering');
  expect(await notice.innerText()).toContain('Rust/a.md');
  await notice.getByRole('button', { name: 'Try again' }).click();
  await app.notice('rolled back');
  expect(app.files()).toEqual(NOTES);
});

test("another device's journal is only offered", async () => {
  const app = await openObsidian({ files: NOTES });
  await crashAdopting(app, 'Rust/c.md');
  for (const [path, text] of Object.entries(ownFiles(app, 'journal')))
    await app.write(
      path,
      text
        .replace(`"device":${JSON.stringify(hostname())}`, '"device":"laptop"')
        .replace('"device_id":"', '$&other'),
    );
  const halfway = app.files();
  await app.reload();
  await app.notice('is unfinished on laptop');
  await app.settle();
  expect(app.files()).toEqual(halfway);

  await app.dismissNotices();
  await app.command('Recover interrupted changes');
  const offer = await app.notice('is unfinished on laptop');
  expect(app.files()).toEqual(halfway);
  await offer.getByRole('button', { name: 'Recover here' }).click();
  await app.notice('2 notes rolled back');
  expect(app.files()).toEqual(NOTES);
  expectNothingUnfinished(app);
});

test('a note that is busy is tried again', async () => {
  const app = await openObsidian({ files: NOTES });
  app.fail({ method: 'write', path: 'Rust/b.md', times: 3 }, 'EBUSY');
  expect((await call(app, 'adopt', { all: true })).notes).toBe(3);
  expect(topicsOf(app)).toHaveLength(3);
});

const MANY = Object.fromEntries(Array.from({ length: 80 }, (_, at) => [`n${100 + at}.md`, 'Text.\n']));

// The port goes on with the slice that it was given, so the fresh core must not judge the notes before it ends.
test.each([
  ['the journal', /^\.palee\/journal\/.*\.\d+(\.|$)/, 'no note had been changed', 0],
  ['the notes', 'n101.md', '80 notes finished and kept', 80],
])('a panic while writing %s is recovered from, with no reload', async (_, path, told, topics) => {
  const app = await openObsidian({ files: MANY });
  await app.settle();
  const held = app.hold({ method: 'write', path });
  const adoption = call(app, 'adopt', { all: true });
  await held.reached;
  await app.evaluate(panic);
  await expect.poll(() => app.takeErrors(/panicked/)).not.toEqual([]);
  // A slow disk.
  app.before({ method: 'write', path: /\.md$/, times: 80 }, () => setTimeout(25));
  held.release();
  expect((await adoption).failure.message).toContain('internal error');
  expect(await (await app.notice('was interrupted')).innerText()).toContain(told);
  expect(await app.settle()).toBe(topics);
  expectNothingUnfinished(app);
  expect((await call(app, 'adopt', { all: true })).notes).toBe(80 - topics);
  app.takeErrors(/unreachable/);
});
