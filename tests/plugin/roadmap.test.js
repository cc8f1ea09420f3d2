// Importing roadmaps in Obsidian, from each source.
import { describe, expect, test } from 'vitest';
import { LAYOUTS, openObsidian } from '../host/index.js';
import { button, failure, row, topic } from './adopt-steps.js';

const ROADMAP = `title: Maths
topics:
  - id: T-sets
    title: Sets and maps
    path: Maths/Sets.md
  - id: T-groups
    title: <i>Groups</i>
    path: Maths/Algebra/Groups.md
    depends_on: [T-sets]
`;
const LOOP = `topics:
  - { id: A, title: A, path: a.md, depends_on: [B] }
  - { id: B, title: B, path: b.md, depends_on: [A] }
  - { id: C, path: c.md }
`;
const NOTES = { 'Maths/Sets.md': topic('T-sets', 'Sets', 'topic_mastery: 0.8\n') };
const FILES = { ...NOTES, 'Plans/maths.yaml': ROADMAP };
const GROUPS = 'Maths/Algebra/Groups.md';

async function confirmImport(app) {
  await app.click('Import 2 topics');
  const notice = await app.notice('Imported Maths: 1 created, 1 updated');
  expect(app.properties('Maths/Sets.md')).toMatchObject({ title: 'Sets and maps', topic_mastery: 0.8 });
  expect(app.read('Maths/Sets.md')).toMatch(/---\nMy notes\.\n$/);
  expect(app.properties(GROUPS)).toMatchObject({ palee_id: 'T-groups', depends_on: ['T-sets'] });
  return notice;
}

async function preview(app, name) {
  await app.ribbon('Import a roadmap');
  await app.modal.getByRole('button', { name }).click();
}

describe('sources', () => {
  test.each(LAYOUTS)('a YAML file of the vault is previewed, imported and undone (%s)', async (layout) => {
    const app = await openObsidian({ files: FILES, layout });
    await preview(app, 'maths.yaml');
    await app.modal.getByText('1 to create, 1 to update, 0 unchanged.').waitFor();
    await row(app, 'Maths/Sets.md').getByText('title Sets → Sets and maps').waitFor();
    await row(app, GROUPS).getByText('<i>Groups</i>').waitFor();
    expect(app.files()).toEqual(FILES);
    const notice = await confirmImport(app);
    await notice.getByRole('button', { name: 'Undo' }).click();
    await app.notice('Undid');
    expect(app.files()).toEqual(FILES);
    expect(app.exists('Maths/Algebra')).toBe(false);
  });

  test.each([
    ['Plans/maths.yml', ROADMAP],
    ['Plans/Guide.md', `# Guide\n\n\`\`\`yaml\n${ROADMAP}\`\`\`\n`],
  ])('a right-click on %s imports it, and a second import has nothing to do', async (path, text) => {
    const app = await openObsidian({ files: { ...NOTES, [path]: text } });
    await app.settle();
    expect(await app.rightClick('Maths/Sets.md')).not.toContain('Import as PALEE roadmap');
    await app.page.keyboard.press('Escape');
    await app.rightClick(path);
    await app.menu('Import as PALEE roadmap');
    await confirmImport(app);
    await app.rightClick(path);
    await app.menu('Import as PALEE roadmap');
    await app.modal.getByText('0 to create, 0 to update, 2 unchanged.').waitFor();
    expect(await button(app, 'Import').isDisabled()).toBe(true);
  });

  test('the search finds any note, and one that is no roadmap is refused', async () => {
    const app = await openObsidian({ files: { ...FILES, 'compose.yml': 'services: {}\n' } });
    await app.command('Import a roadmap');
    await app.modal.getByRole('button', { name: 'maths.yaml' }).waitFor();
    expect(await app.modal.getByRole('listitem').count()).toBe(1);
    await app.page.keyboard.type('sets');
    await app.page.keyboard.press('Enter');
    expect(await failure(app)).toMatch('Maths/Sets.md');
    await app.click('Back');
    await app.modal.getByRole('button', { name: 'maths.yaml' }).click();
    await confirmImport(app);
  });

  test('a file on the device, saved on Windows', async () => {
    const app = await openObsidian({ files: NOTES });
    const [chooser] = await Promise.all([
      app.page.waitForEvent('filechooser'),
      preview(app, 'Choose a file…'),
    ]);
    const buffer = Buffer.from(`\uFEFF${ROADMAP.replaceAll('\n', '\r\n')}`);
    await chooser.setFiles({ name: 'maths.yaml', mimeType: 'text/yaml', buffer });
    await confirmImport(app);
  });

  test('pasted text is imported as it was last typed', async () => {
    const app = await openObsidian({ files: NOTES });
    await preview(app, 'Paste text');
    await app.modal.getByRole('textbox').fill(ROADMAP.replace('Groups.md', 'Wrong.md'));
    await button(app, 'Import 2 topics').waitFor();
    await app.modal.getByRole('textbox').fill(ROADMAP);
    await confirmImport(app);
    expect(Object.keys(app.files())).toEqual([GROUPS, 'Maths/Sets.md']);
  });
});

describe('plans in other forms', () => {
  const names = (app) => app.modal.locator('.palee-row-name').allInnerTexts();

  test('a pasted outline is ticked, reordered and imported, and its revision archives what it dropped', async () => {
    const app = await openObsidian({ files: { 'Notes/Sets.md': 'Mine.\n' } });
    await preview(app, 'Paste text');
    await app.modal.locator('textarea').fill('# Maths\n1. Sets\n2. Maps\n3. Logic - how to argue\n4. Proofs');
    await row(app, 'Maths/Maps.md').getByRole('checkbox').uncheck();
    await button(app, 'Import 3 topics').waitFor();
    await row(app, 'Maths/Proofs.md').getByRole('button', { name: 'Move up' }).click();
    await expect.poll(() => names(app)).toEqual(['Sets', 'Maps', 'Proofs', 'Logic']);
    await row(app, 'Maths/Logic.md')
      .locator('.palee-row')
      .dragTo(row(app, 'Notes/Sets.md').locator('.palee-row'));
    await expect.poll(() => names(app)).toEqual(['Logic', 'Sets', 'Maps', 'Proofs']);
    await app.click('Import 3 topics');
    await app.notice('Imported Maths: 2 created, 1 updated');
    expect(app.read('Maths/Logic.md')).toContain('how to argue');
    expect(app.properties('Maths/Proofs.md').depends_on).toEqual([app.properties('Notes/Sets.md').palee_id]);

    await preview(app, 'Paste text');
    await app.modal.locator('textarea').fill('# Maths\n1. Logic\n2. Sets');
    await app.modal.getByLabel('Archive 1 dropped topic').check();
    await app.click('Import 1 topic');
    await app.notice('1 archived');
    expect(app.properties('Maths/Proofs.md').status).toBe('archived');
  });

  test('a spreadsheet of the vault is offered, named, and saved as a note without locks', async () => {
    const app = await openObsidian({ files: { 'plan.csv': 'Topic;Requires\r\nSets;\r\nLogic;Sets\r\n' } });
    await preview(app, 'plan.csv');
    await app.modal.getByText('Builds on Sets').waitFor();
    await app.modal.getByLabel('Order only').check();
    await app.modal.getByText('Builds on Sets').waitFor({ state: 'detached' });
    await app.modal.getByLabel('Name of the course').fill('Maths');
    await row(app, 'Maths/Sets.md').waitFor();
    await app.click('Save as note');
    await app.notice('Saved Maths roadmap.md');
    expect(app.read('Maths roadmap.md')).not.toContain('- sets');
  });

  test('the whole vault is drafted', async () => {
    const app = await openObsidian({ files: { 'Day 1.md': 'x', 'Day 2.md': 'x' } });
    await app.command('Draft roadmap from folder');
    await app.choose('The whole vault');
    await expect.poll(() => names(app)).toEqual(['Day 1', 'Day 2']);
  });
});

describe('when something goes wrong', () => {
  test('errors are listed together with their lines, a cycle as its path, and a line opens for mending', async () => {
    const app = await openObsidian({ files: { 'loop.yaml': LOOP } });
    await preview(app, 'loop.yaml');
    await app.modal.getByText('The roadmap has 2 errors.').waitFor();
    expect(await app.modal.getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/line 2.*A → B → A/s),
      expect.stringMatching(/line 4.*title/s),
    ]);
    expect(await button(app, 'Import').isDisabled()).toBe(true);

    await app.modal.getByRole('link', { name: 'line 2' }).click();
    const editor = app.modal.getByRole('textbox');
    expect(await editor.evaluate((el) => el.value.slice(el.selectionStart, el.selectionEnd))).toBe(
      LOOP.split('\n')[1],
    );
    await editor.fill(LOOP.replace(', depends_on: [B]', '').replace('id: C', 'id: C, title: C'));
    await app.click('Import 3 topics');
    await app.notice('Imported loop: 3 created');
    expect(app.read('loop.yaml')).toBe(LOOP);
  });

  test('the preview says that a file is in the way of a new note', async () => {
    const app = await openObsidian({ files: { ...FILES, 'Maths/Algebra': 'No folder' } });
    await preview(app, 'maths.yaml');
    await row(app, GROUPS).getByText('"Maths/Algebra" is a file').waitFor();
    await button(app, 'Import 1 topic').waitFor();
  });

  test('a failed write costs only its own topic', async () => {
    const app = await openObsidian({ files: FILES });
    await preview(app, 'maths.yaml');
    app.fail({ method: 'write', path: 'Maths/Sets.md' });
    await app.click('Import 2 topics');
    await (await app.notice('1 failed')).getByRole('button', { name: 'Details' }).click();
    expect(app.read('Maths/Sets.md')).toBe(NOTES['Maths/Sets.md']);
    expect(app.exists(GROUPS)).toBe(true);
    await app.modal.getByRole('link', { name: 'Maths/Sets.md' }).click();
    await expect.poll(() => app.activeFile()).toBe('Maths/Sets.md');
  });

  test('a note that appears during the write is not overwritten', async () => {
    const app = await openObsidian({ files: FILES });
    await preview(app, 'maths.yaml');
    app.before({ method: 'process' }, () => app.write(GROUPS, 'Theirs.'));
    await app.click('Import 2 topics');
    await app.notice('1 failed');
    expect(app.read(GROUPS)).toBe('Theirs.');
  });

  test('Cancel takes back the notes and folders that were made', async () => {
    const app = await openObsidian({ files: FILES });
    await preview(app, 'maths.yaml');
    const held = app.hold({ method: 'write', path: GROUPS });
    await app.click('Import 2 topics');
    await held.reached;
    await app.click('Cancel');
    held.release();
    await app.notice('Cancelled');
    expect(app.files()).toEqual(FILES);
    expect(app.exists('Maths/Algebra')).toBe(false);
  });
});
