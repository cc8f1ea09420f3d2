// The settings tab, and what each setting does.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';
import { adopted, row, topic } from './adopt-steps.js';

const DATA = '.obsidian/plugins/palee/data.json';
const stored = (app) => JSON.parse(app.read(DATA));
const shownProperties = (app) =>
  app.page
    .locator('.metadata-property:visible')
    .evaluateAll((rows) => rows.map((el) => el.dataset.propertyKey));

test('the default difficulty and the excluded patterns are saved, and govern adoption', async () => {
  const files = { 'Journal/Monday.md': '', 'Sets.md': '' };
  const app = await openObsidian({ files, settings: { fromANewerVersion: 1 } });
  await app.openSettings();
  await app.setting('Default difficulty').getByRole('combobox').selectOption('advanced');
  await app.setting('Always exclude').getByRole('textbox').fill('journal/');
  await app.setting('Always exclude').getByRole('textbox').fill('[oops');
  await app.setting('Always exclude').locator('.setting-item-error').waitFor();
  await expect
    .poll(() => stored(app))
    .toEqual({ fromANewerVersion: 1, defaultDifficulty: 'advanced', alwaysExclude: 'journal/' });

  await app.reload();
  await app.command('Adopt the whole vault');
  await row(app, 'Journal/Monday.md').getByText('Always excluded').waitFor();
  expect(await app.modal.getByLabel('Difficulty', { exact: true }).inputValue()).toBe('advanced');
  await app.click('Adopt 1 note');
  await app.notice('Adopted');
  expect(adopted(app, files)).toEqual(['Sets.md']);
  expect(app.properties('Sets.md').difficulty).toBe('advanced');
});

test('bookkeeping rows are hidden in topics only, until the setting or the plugin is turned off', async () => {
  const files = {
    'Poem.md': '---\nrepetition: often\n---\n',
    'Sets.md': topic('T-sets', 'Sets', 'repetition: 2\n'),
    'Sorted.md': '---\nlapses: 1\nmood: fine\npalee_id: T-sorted\npalee_schema: 1\n---\n',
  };
  const all = ['palee_id', 'palee_schema', 'title', 'repetition'];
  const app = await openObsidian({ files });
  await app.settle();
  await app.open('Sorted.md');
  await expect.poll(() => shownProperties(app)).toEqual(['mood']);
  await app.open('Poem.md');
  await expect.poll(() => shownProperties(app)).toEqual(['repetition']);
  await app.open('Sets.md');
  expect(await shownProperties(app)).toEqual(['title']);

  await app.openSettings();
  const toggle = app.setting('Hide bookkeeping properties').locator('.checkbox-container');
  await toggle.click();
  await expect.poll(() => shownProperties(app)).toEqual(all);
  await toggle.click();
  await expect.poll(() => shownProperties(app)).toEqual(['title']);
  await app.disablePlugin();
  expect(await shownProperties(app)).toEqual(all);
  expect(app.files()).toEqual(files);
});

test('settings that arrive from another device take effect', async () => {
  const app = await openObsidian({ files: { 'Sets.md': topic('T-sets', 'Sets') } });
  await app.settle();
  await app.open('Sets.md');
  await app.write(DATA, '{"hideBookkeeping": false}');
  await app.evaluate(({ plugin }) => plugin.onExternalSettingsChange());
  expect(await shownProperties(app)).toContain('palee_id');
});

test.each([
  ['', "PALEE's settings file is empty."],
  ['{"alwaysExclude": ', "PALEE's settings are not valid JSON."],
])('the settings %j are named and left alone, and bar changes until they are mended', async (text, told) => {
  const app = await openObsidian({ files: { [DATA]: text, 'Sets.md': '' } });
  await app.notice(told);
  await app.command('Adopt the whole vault');
  await app.modal.getByText(told).waitFor();
  await app.click('Cancel');
  await app.openSettings();
  await app.setting(told).waitFor();
  expect([await app.setting('Default difficulty').count(), app.read(DATA)]).toEqual([0, text]);

  await app.write(DATA, '{"defaultDifficulty": "advanced"}');
  await app.setting('Read the settings again').click();
  expect(await app.setting('Default difficulty').getByRole('combobox').inputValue()).toBe('advanced');
});

test('a file that changes under the open tab is never overwritten with one key', async () => {
  const app = await openObsidian({ settings: { newPerDay: 9 } });
  await app.settle();
  await app.openSettings();
  const difficulty = app.setting('Default difficulty').getByRole('combobox');
  await app.write(DATA, '\uFEFF{"reviewsPerDay": 7}');
  await difficulty.selectOption('advanced');
  await expect.poll(() => app.read(DATA)).toContain('advanced');
  expect(stored(app)).toEqual({ reviewsPerDay: 7, defaultDifficulty: 'advanced' });

  await app.write(DATA, '');
  await difficulty.selectOption('beginner');
  await app.setting("PALEE's settings file is empty.").waitFor();
  expect(app.read(DATA)).toBe('');
});
