// The plugin on a real vault and a real curriculum, from the folder that PALEE_SHARED names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openObsidian } from '../host/index.js';
import { adopted, button } from '../plugin/adopt-steps.js';

const CORPUS = join(process.env.PALEE_SHARED, 'corpus');

test('the albrtito vault is adopted by insertions alone, and undone', async () => {
  const app = await openObsidian({ folder: join(CORPUS, 'vaults/albrtito') });
  app.page.setDefaultTimeout(150_000);
  const before = app.files();
  const notes = Object.keys(before).filter((path) => path.endsWith('.md'));
  await app.command('Adopt the whole vault');
  const summary = await app.modal.getByText('will be adopted').innerText();
  const [promised, total] = summary.replaceAll(',', '').match(/\d+/g).map(Number);
  expect(total).toBe(notes.length);
  expect(promised).toBeGreaterThan(total * 0.9);

  await app.modal.getByRole('button', { name: /^Adopt \d/ }).click();
  const notice = await app.notice('Adopted');
  const changed = adopted(app, before);
  expect(changed).toHaveLength(promised);
  expect(new Set(changed.map((path) => app.properties(path).palee_id)).size).toBe(promised);
  await notice.getByRole('button', { name: 'Undo' }).click();
  await app.notice('Undid');
  expect(app.files()).toEqual(before);
});

test('the Exercism Python roadmap is imported with every prerequisite, once', async () => {
  const file = join(CORPUS, 'roadmaps/exercism-python.yaml');
  const { topics } = parse(readFileSync(file, 'utf8'));
  const app = await openObsidian();
  const chooseFile = async () => {
    await app.ribbon('Import a roadmap');
    const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.click('Choose a file…')]);
    await chooser.setFiles(file);
  };
  await chooseFile();
  await app.click(`Import ${topics.length} topics`);
  await app.notice(`${topics.length} created`);
  expect(Object.keys(app.files())).toHaveLength(topics.length);
  for (const { id, title, path, depends_on = [] } of topics) {
    expect(app.properties(path)).toMatchObject({ palee_id: id, title, depends_on });
  }

  await chooseFile();
  await app.modal.getByText(`${topics.length} unchanged`).waitFor();
  expect(await button(app, 'Import').isDisabled()).toBe(true);
});
