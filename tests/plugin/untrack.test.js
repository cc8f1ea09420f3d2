// "Stop tracking" on notes, folders and selections.
import { expect, test } from 'vitest';
import { button, row, topic } from './adopt-steps.js';
import { call, NOTES, openVault, topicsOf } from './safety-steps.js';

const TOPICS = {
  'Maths/limits.md': topic('T-limits', 'Limits', 'difficulty: advanced\nsource: Spivak\n'),
  'Maths/series.md': topic('T-series', 'Series', 'depends_on: [T-limits]\n'),
  'Physics/motion.md': topic('T-motion', 'Motion', 'depends_on: [T-limits]\n'),
  'Physics/plain.md': 'No topic.\n',
};

async function startStopping(app, ...paths) {
  await app.rightClick(...paths);
  await app.menu('Stop tracking');
}

test.each(['light', 'phone'])(
  'an adopted folder comes back byte for byte, and Undo tracks it again (%s)',
  async (layout) => {
    const app = await openVault(NOTES, { layout });
    await call(app, 'adopt', { all: true });
    await app.settle();
    const adopted = app.files();
    await startStopping(app, 'Rust');
    expect(await row(app, 'Rust/a.md').innerText()).toMatch(/Removes palee_id, palee_schema, .*title/);
    expect(await app.modal.getByRole('switch').count()).toBe(0);
    expect(app.files()).toEqual(adopted);
    await app.click('Stop tracking 3 topics');
    const notice = await app.notice('Stopped tracking 3 topics.');
    expect(app.files()).toEqual(NOTES);
    await notice.getByRole('button', { name: 'Undo' }).click();
    await app.notice('Undid');
    expect(app.files()).toEqual(adopted);
  },
);

test('keys that may be the author’s go only if they are switched on, and dependents are shown', async () => {
  const app = await openVault(TOPICS);
  await startStopping(app, 'Maths/limits.md');
  await app.modal.getByRole('switch', { name: 'difficulty' }).click();
  await row(app, 'Maths/limits.md').getByText('Removes palee_id, palee_schema, difficulty').waitFor();
  for (const path of ['Maths/series.md', 'Physics/motion.md'])
    expect(await row(app, path).innerText()).toContain('It needs Limits');
  await app.click('Stop tracking');
  await app.notice('Stopped tracking 1 topic.');
  expect(app.files()).toEqual({
    ...TOPICS,
    'Maths/limits.md': '---\ntitle: Limits\nsource: Spivak\n---\nMy notes.\n',
  });
});

test('a selection passes over what is no topic, and All takes every offered key', async () => {
  const app = await openVault(TOPICS);
  await startStopping(app, 'Maths', 'Physics/plain.md');
  await app.click('All');
  await row(app, 'Maths/series.md').getByText('depends_on').waitFor();
  await app.click('Stop tracking 2 topics');
  await app.notice('Stopped tracking 2 topics.');
  expect(app.files()).toEqual({
    ...TOPICS,
    'Maths/limits.md': '---\nsource: Spivak\n---\nMy notes.\n',
    'Maths/series.md': 'My notes.\n',
  });
});

test('menu and palette offer it only where there is a topic', async () => {
  const app = await openVault({ ...TOPICS, 'Diary/monday.md': 'Rain.' });
  for (const path of ['Diary', 'Physics/plain.md']) {
    expect(await app.rightClick(path)).not.toContain('Stop tracking');
    await app.page.keyboard.press('Escape');
  }
  await app.open('Physics/plain.md');
  expect((await app.commands()).join()).not.toContain('Stop tracking current note');
  await app.command('Stop tracking a folder');
  await app.choose('Diary');
  await app.modal.getByText('There are no topics here.').waitFor();
  expect(await button(app, 'Stop tracking').isDisabled()).toBe(true);
  await app.click('Cancel');

  await app.open('Physics/motion.md');
  await app.command('Stop tracking current note');
  await app.click('Stop tracking');
  await app.notice('Stopped tracking 1 topic.');
  await app.command('Stop tracking a folder');
  await app.choose('Maths');
  await app.click('Stop tracking 2 topics');
  await app.notice('Stopped tracking 2 topics.');
  expect(topicsOf(app)).toEqual([]);
});

test('a topic of a newer schema is named and never written', async () => {
  const newer = '---\npalee_id: T-new\npalee_schema: 2\n---\n';
  const app = await openVault({ ...TOPICS, 'Maths/newer.md': newer });
  await startStopping(app, 'Maths');
  await app.modal.getByRole('link', { name: 'Maths/newer.md' }).waitFor();
  await app.click('Stop tracking 2 topics');
  await app.notice('Stopped tracking 2 topics.');
  expect(app.read('Maths/newer.md')).toBe(newer);
});

test('the history is listed once, however long it is', async () => {
  const app = await openVault(TOPICS);
  for (const grade of ['0', '1', '2']) await call(app, 'review', { topic: 'T-limits', grade });
  app.resetCalls();
  await call(app, 'previewUnadopt', { paths: ['Maths'] });
  expect(app.calls({ method: 'list', path: '.palee/history' })).toHaveLength(1);
});

test('a failed write leaves every topic tracked', async () => {
  const app = await openVault(TOPICS);
  await startStopping(app, 'Maths');
  app.fail({ method: 'write', path: 'Maths/series.md' });
  await app.click('Stop tracking 2 topics');
  await app.modal.getByRole('alert').waitFor();
  expect(app.files()).toEqual(TOPICS);
});
