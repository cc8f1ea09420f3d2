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
  };
  const all = ['palee_id', 'palee_schema', 'title', 'repetition'];
  const app = await openObsidian({ files });
  await app.settle();
  await app.open('Poem.md');
  expect(await shownProperties(app)).toEqual(['repetition']);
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

test('a broken settings file is named and left alone, and the defaults hold', async () => {
  const app = await openObsidian({ files: { [DATA]: '{"alwaysExclude": ', 'Sets.md': '' } });
  await app.notice('settings are not valid JSON');
  await app.command('Adopt the whole vault');
  await app.click('Adopt 1 note');
  await app.notice('Adopted');
  expect(app.read(DATA)).toBe('{"alwaysExclude": ');
});
