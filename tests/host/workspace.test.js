// The stand-in's windows, menus and editor behave as Obsidian's do.
import { expect, test } from 'vitest';
import { LAYOUTS, openObsidian } from './index.js';
import { samplePlugin } from './sample-plugin.js';

const NOTE = '---\n# mine\nLevel: 007\ntags: [a]\n---\nSee [[b]].\n\n```sample\nquiet\n```\n';
const open = (options) =>
  openObsidian({ plugin: samplePlugin, files: { 'f/a.md': NOTE, 'b.md': 'b\r\n' }, ...options });

test.each(LAYOUTS)('menus, the ribbon, the palette and dialogs work in the %s layout', async (layout) => {
  const app = await open({ layout });
  await app.open('f/a.md', { reading: true });
  expect(await app.page.locator('.block-language-sample').textContent()).toBe('QUIET');
  expect(await app.statusBar.isVisible()).toBe(layout !== 'phone');
  await app.rightClick('f/a.md', 'b.md');
  await app.menu('Count');
  await app.notice('2 chosen');
  await app.ribbon('Show sample');
  await app.view('sample').getByText('Sample view').waitFor();
  await app.command('Ask');
  const field = app.setting('Fruit').getByRole('textbox');
  await field.fill('pe');
  await app.choose('pear');
  expect(await field.inputValue()).toBe('pear');
  await app.screenshot('host');
  await app.page.keyboard.press('Escape');
  expect(await app.modal.count()).toBe(0);
});

test("a member that shadows one of Obsidian's private ones is an error", async () => {
  const app = await open();
  await app.evaluate(({ app, obsidian }) => Object.assign(new obsidian.Modal(app), { selection: [] }).open());
  await expect.poll(() => app.takeErrors(/"selection" shadows/)).toHaveLength(1);
});

test('settings are validated, then saved', async () => {
  const app = await open();
  await app.openSettings();
  await app.setting('Name').getByRole('textbox').fill('Hey!');
  await app.setting('Name').getByText('No shouting.').waitFor();
  await app.setting('Loud').locator('.checkbox-container').click();
  await expect
    .poll(() => JSON.parse(app.read('.obsidian/plugins/sample/data.json')))
    .toEqual({ name: '', loud: true });
});

test('typed text reaches the disk late, with LF line ends', async () => {
  const app = await open({ switches: { saveDelay: 3_600_000 } });
  await app.open('b.md');
  await app.type('more');
  expect(app.read('b.md')).toBe('b\r\n');
  await app.setClock(Date.now() + 7_200_000);
  await expect.poll(() => app.read('b.md')).toBe('b\nmore');
});

test.each([
  [true, '---\nn: 1\n---\nb\nmore'],
  [false, 'b\nmore'],
])('an editor with unsaved text meets a write (merging: %s)', async (dirtyEditorMerges, saved) => {
  const app = await open({ switches: { saveDelay: 3_600_000, dirtyEditorMerges } });
  await app.open('b.md');
  await app.type('more');
  await app.write('b.md', '---\nn: 1\n---\nb\r\n');
  await app.notice('modified externally');
  await app.evaluate(({ app }) => app.workspace.activeEditor.save());
  expect(app.read('b.md')).toBe(saved);
});

test('editing a property reprints the whole block', async () => {
  const app = await open({ switches: { saveDelay: 0 } });
  await app.open('f/a.md');
  await app.page.locator('[data-property-key="level"] .metadata-input').fill('8');
  await app.page.keyboard.press('Enter');
  await expect.poll(() => app.read('f/a.md')).toMatch(/^---\nLevel: 8\ntags:\n {2}- a\n---\nSee/);
});

test('a hidden view is deferred after a reload', async () => {
  const app = await open();
  await app.ribbon('Show sample');
  await app.page.getByLabel('Toggle right sidebar').click();
  await app.reload();
  const isDeferred = () => app.evaluate(({ app }) => app.workspace.getLeavesOfType('sample')[0].isDeferred);
  expect(await isDeferred()).toBe(true);
  await app.ribbon('Show sample');
  await app.view('sample').getByText('Sample view').waitFor();
  expect(await isDeferred()).toBe(false);
});

test('moving the clock fires the timers that it skips', async () => {
  const app = await open({ now: '2030-01-01T10:00:00Z', timezone: 'Asia/Tokyo' });
  expect(await app.evaluate(() => new Date().getHours())).toBe(19);
  await app.command('Leak');
  await app.setClock('2030-01-02T10:00:00Z');
  expect(await app.notices()).toEqual(['An hour passed']);
  await app.reload();
  expect(await app.evaluate(() => new Date().getDate())).toBe(2);
});

test('disabling a plugin reports what it left behind', async () => {
  const app = await open();
  await app.ribbon('Show sample');
  expect(await app.disablePlugin()).toEqual([]);
  expect(await app.view('sample').count()).toBe(0);
  await app.enablePlugin();
  await app.command('Leak');
  expect(await app.disablePlugin()).toEqual([
    'interval of 3600000 ms',
    'click listener on document',
    'listener for "modify"',
  ]);
});

test('page errors are collected', async () => {
  const app = await open();
  await app.evaluate(() => void Promise.reject(new Error('Unheard')));
  await expect.poll(() => app.takeErrors(/Unheard/)).toHaveLength(1);
});
