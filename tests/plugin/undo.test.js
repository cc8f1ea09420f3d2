// Undo and redo from a result notice, from the palette and from the history.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { adoptFolder, call, NOTES, ROADMAP, topicsOf } from './safety-steps.js';

const FILES = { ...NOTES, 'Web/http.md': '# HTTP\n', 'Web/tls.md': '# TLS\n', 'plan.yaml': ROADMAP };

const rows = (app, fate) =>
  app.modal
    .locator(`[data-fate="${fate}"]`)
    .evaluateAll((all) => all.map((row) => row.dataset.path ?? row.innerText));

async function undoLast(app) {
  await app.dismissNotices();
  await app.command('Undo last change');
  await app.click('Undo');
  return app.notice('Undid');
}

test.each(['light', 'phone'])('the button on a result notice brings back every byte (%s)', async (layout) => {
  const app = await openObsidian({ files: FILES, layout });
  const notice = await adoptFolder(app, 'Rust', 3);
  expect(topicsOf(app)).toHaveLength(3);
  const adopted = app.files();
  await notice.getByRole('button', { name: 'Undo' }).click();
  const undone = await app.notice('Undid "Adopt Rust": 3 notes restored.');
  expect(app.files()).toEqual(FILES);
  await undone.getByRole('button', { name: 'Redo' }).click();
  await app.notice('Redid "Adopt Rust": 3 notes restored.');
  expect(app.files()).toEqual(adopted);
});

test("a notice's button undoes its own change, and only once", async () => {
  const app = await openObsidian({ files: FILES });
  await adoptFolder(app, 'Rust', 3);
  await call(app, 'adopt', { paths: ['Web'] });
  await (await app.notice('Adopted')).getByRole('button', { name: 'Undo' }).click();
  await app.notice('Undid "Adopt Rust"');
  expect(topicsOf(app)).toEqual(['Web/http.md', 'Web/tls.md']);

  await app.dismissNotices();
  const notice = await adoptFolder(app, 'Rust', 3);
  await call(app, 'undo', (await call(app, 'history'))[0].operation.id);
  await notice.getByRole('button', { name: 'Undo' }).click();
  await app.notice('It may have been undone already.');
  expect(topicsOf(app)).toEqual(['Web/http.md', 'Web/tls.md']);
});

test('the palette previews, and repeating it walks further back, also after a restart', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Rust'] });
  const adopted = app.files();
  await call(app, 'importRoadmap', 'plan.yaml');
  await call(app, 'importRoadmap', 'plan.yaml');
  const imported = app.files();
  await app.reload();

  await app.command('Undo last change');
  await app.modal.getByText('Undo "Import Systems": 1 note to restore, 2 notes to remove.').waitFor();
  expect(await rows(app, 'restored')).toEqual(['Rust/a.md']);
  await app.click('Remove 2');
  expect([await rows(app, 'removed'), await rows(app, 'restored')]).toEqual([
    ['Heap/Smart/box.md', 'Heap/rc.md'],
    [],
  ]);
  await app.click('Cancel');
  expect(app.files()).toEqual(imported);

  await undoLast(app);
  expect(app.files()).toEqual(adopted);
  expect(app.exists('Heap')).toBe(false);
  await undoLast(app);
  expect(app.files()).toEqual(FILES);
  await app.command('Undo last change');
  await app.modal.getByText('There is nothing to undo.').waitFor();
  expect(await app.modal.getByRole('button', { name: 'Undo' }).count()).toBe(0);
});

test('later edits stay: a reprinted block, a changed value, an edited stub and a new name', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Rust'] });
  await app.evaluate(({ app }) =>
    app.fileManager.processFrontMatter(app.vault.getFileByPath('Rust/a.md'), (properties) =>
      Object.assign(properties, { difficulty: 'advanced', mood: 'good' }),
    ),
  );
  await app.rename('Rust/c.md', 'Web/moved.md');
  await call(app, 'importRoadmap', 'plan.yaml');
  await app.write('Heap/rc.md', `${app.read('Heap/rc.md')}My own words.\n`);
  await undoLast(app);
  expect(app.read('Heap/rc.md')).toContain('My own words.');
  expect(app.exists('Heap/Smart')).toBe(false);

  await app.dismissNotices();
  await app.command('Undo last change');
  await expect
    .poll(() => rows(app, 'attention'))
    .toEqual([expect.stringMatching(/Rust\/a\.md[^]*difficulty/)]);
  expect(await rows(app, 'restored')).toContain('Web/moved.md');
  await app.click('Undo');
  await (await app.notice('Undid')).getByRole('button', { name: 'Details' }).click();
  await app.modal.getByText('difficulty').waitFor();
  expect(app.properties('Rust/a.md')).toEqual({ difficulty: 'advanced', mood: 'good' });
  expect(app.read('Web/moved.md')).toBe(NOTES['Rust/c.md']);
});

test('the dialog undoes the change that it showed, not a newer one', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Rust'] });
  await app.command('Undo last change');
  await app.modal.getByText('"Adopt Rust"').waitFor();
  await call(app, 'adopt', { paths: ['Web'] });
  await app.click('Undo');
  await app.notice('Undid "Adopt Rust"');
  expect(topicsOf(app)).toEqual(['Web/http.md', 'Web/tls.md']);
});

test('a failed undo changes nothing, and can be tried again', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Rust'] });
  const adopted = app.files();
  await app.command('Undo last change');
  const button = app.modal.getByRole('button', { name: 'Undo', exact: true });
  await expect.poll(() => button.isEnabled()).toBe(true);
  app.fail({ method: 'write', path: 'Rust/c.md' }, 'ENOSPC');
  // Read in the very task that shows the failure, while the new preview is still under way.
  const atFailure = await button.evaluate((el) => {
    el.click();
    return new Promise((resolve) => {
      const look = () => document.querySelector('.modal [role=alert]') && resolve(el.ariaDisabled);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
  });
  expect(atFailure).toBe('true');
  expect(await app.modal.getByRole('alert').innerText()).toContain('Rust/c.md');
  expect(app.files()).toEqual(adopted);
  await app.click('Undo');
  await app.notice('Undid');
  expect(app.files()).toEqual(FILES);
});

test('a change whose notes are gone can be dropped, so that undo gets past it', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Web'] });
  await app.remove('Web');
  await app.command('Undo last change');
  await app.click('Remove from history');
  await app.notice('nothing of it is left');
  expect(await call(app, 'previewUndo')).toBeUndefined();
});

test('the history lists the newest first, and undoes any entry', async () => {
  const app = await openObsidian({ files: FILES, now: '2026-03-01T09:00Z', timezone: 'UTC' });
  const entries = () => app.modal.getByRole('listitem').allInnerTexts();
  await app.command('Show history of changes');
  await app.modal.getByText('There is nothing to undo.').waitFor();
  await app.click('Close');

  await call(app, 'adopt', { paths: ['Rust'] });
  await app.setClock('2026-03-08T09:00Z');
  await call(app, 'adopt', { paths: ['Web/http.md'] });
  await app.setClock('2026-03-09T09:00Z');
  await call(app, 'adopt', { paths: ['Web/tls.md'] });
  await app.command('Show history of changes');
  await expect
    .poll(entries)
    .toEqual(
      [/tls[^]*Today.*1 note/, /http[^]*Yesterday/, /Adopt Rust[^]*2026.*3 notes/].map((text) =>
        expect.stringMatching(text),
      ),
    );

  await app.modal.getByRole('listitem').last().getByRole('button').click();
  await app.click('Undo');
  await app.notice('Undid "Adopt Rust"');
  await expect.poll(async () => (await entries())[0]).toMatch(/Adopt Rust[^]*Undone/);
  expect(app.files()).toMatchObject(NOTES);
  expect(topicsOf(app)).toEqual(['Web/http.md', 'Web/tls.md']);

  await app.click('Redo…');
  await app.click('Redo');
  await expect.poll(async () => (await entries())[2]).toMatch(/Adopt Rust[^]*2026/);
  expect(topicsOf(app)).toHaveLength(5);
});

test.each(['light', 'phone'])(
  "a notice's Undo stops at later study, and offers to take it along (%s)",
  async (layout) => {
    const app = await openObsidian({ files: FILES, layout });
    const notice = await adoptFolder(app, 'Rust', 3);
    await call(app, 'review', { topic: 'Rust/a.md', grade: '4' });
    await notice.getByRole('button', { name: 'Undo' }).click();
    const offer = await app.notice('Later work rests on "Adopt Rust": Review Ownership (');
    expect(topicsOf(app)).toHaveLength(3);
    await offer.getByRole('button', { name: 'Undo all of it' }).click();
    await app.notice('Undid "Adopt Rust" and 1 later change');
    expect(app.files()).toMatchObject(NOTES);
  },
);

test('the dialog names later study, and the Redo command brings all of it back', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Rust'] });
  await call(app, 'review', { topic: 'Rust/a.md', grade: '4' });
  const studied = app.read('Rust/a.md');
  await app.command('Show history of changes');
  await app.modal.getByRole('listitem').nth(1).getByRole('button').click();
  await expect.poll(() => rows(app, 'later')).toEqual([expect.stringContaining('Review Ownership')]);
  await app.click('Undo all of it');
  await app.notice('Undid');
  expect(app.files()).toMatchObject(NOTES);
  await app.dismissNotices();
  await app.click('Close');

  await app.command('Redo last undone change');
  await app.click('Redo');
  await app.notice('Redid "Adopt Rust" and 1 later change');
  expect(app.read('Rust/a.md')).toBe(studied);
});

test('a note that must be mended first is named, and the dialog follows the mending', async () => {
  const app = await openObsidian({ files: FILES });
  await call(app, 'adopt', { paths: ['Web/tls.md'] });
  const adopted = app.read('Web/tls.md');
  await app.write('Web/tls.md', `A stray line.\n${adopted}`);
  await app.command('Undo last change');
  await expect.poll(() => rows(app, 'attention')).toEqual([expect.stringContaining('Web/tls.md')]);
  expect(await app.modal.getByRole('button', { name: 'Undo', exact: true }).isDisabled()).toBe(true);
  await app.write('Web/tls.md', adopted);
  await app.click('Undo');
  await app.notice('Undid');
  expect(app.files()).toEqual(FILES);
});
