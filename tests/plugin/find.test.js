// Find topic, by keyboard and by touch.
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';

const TREE = {
  'Programming/README.md': '# Programming\n\nSoftware.\n',
  'Programming/Frontend/README.md': '# Frontend\n\nHTML, CSS and React. All in a browser.\n',
  'Programming/Frontend/Hooks.md': 'State in functions.\n',
  'Programming/Systems/README.md':
    '# Systems\n\nLow-level software.\n\n## Boundary\n\nCompilers and linkers.\n',
  'Languages/README.md': '# Languages\n\n## Definition\n\nHow compilers turn text into programs.\n',
  'Garden/README.md': '# Gardening\n\nPlants.\n\n## Notes\n\nCompilers, compilers, compilers.\n',
};

async function search(query, options = {}) {
  const app = await openObsidian({ files: TREE, ...options });
  await app.settle();
  app.resetCalls();
  await app.command('Find topic');
  const field = app.modal.getByRole('combobox');
  await field.fill(query);
  const rows = (name) => app.modal.getByRole('group', { name }).locator('.palee-found');
  const listed = (name) =>
    expect.poll(() => rows(name).evaluateAll((all) => all.map((el) => el.dataset.path)));
  const trail = () => expect.poll(() => app.modal.locator('.palee-crumb').allTextContents());
  const located = () => expect.poll(() => app.modal.locator('.palee-located-path').allTextContents());
  return { app, field, rows, listed, trail, located };
}

test('ranks the READMEs of the first layer as one types, and marks the matched words', async () => {
  const { app, field, rows, listed, trail } = await search('');
  await listed('Folders').toEqual(['Garden', 'Languages', 'Programming']);
  await trail().toEqual(['Vault']);
  await field.pressSequentially('compiler');
  await listed('In this layer').toEqual(['Languages', 'Programming', 'Garden']);
  await listed('Best at any depth').toEqual(['Programming/Systems']);
  expect(await rows('In this layer').locator('.palee-tier').allTextContents()).toEqual([
    'High',
    'Medium',
    'Low',
  ]);
  const [first, second] = await rows('In this layer').all();
  expect(await first.textContent()).toContain('How compilers turn text into programs.');
  expect(await first.locator('.suggestion-highlight').allTextContents()).toEqual(['compilers']);
  expect(await second.textContent()).toContain('Below, in Systems');
  expect(app.files()).toEqual(TREE);
});

test('the keyboard drills, goes back, confirms and opens', async () => {
  const { app, field, listed, trail, located } = await search('compiler');
  await field.press('ArrowDown');
  await field.press('ArrowRight');
  await trail().toEqual(['Vault', 'Programming']);
  await listed('In this layer').toEqual(['Programming/Systems']);
  await field.press('Alt+ArrowUp');
  await trail().toEqual(['Vault']);
  await field.press('Enter');
  await located().toEqual(['Languages']);
  await app.modal.getByText('How compilers turn text into programs.').waitFor();
  await app.page.keyboard.press('Enter');
  await expect.poll(() => app.activeFile()).toBe('Languages/README.md');
});

test('Enter waits for the index, and takes the deep match rather than the way to it', async () => {
  const app = await openObsidian({ files: TREE });
  await app.settle();
  const reading = app.hold({ method: 'read', path: 'Garden/README.md' });
  await app.command('Find topic');
  await reading.reached;
  await app.modal.getByText(/Reading notes/).waitFor();
  await app.page.keyboard.type('react\n');
  reading.release();
  await app.modal.getByText('HTML, CSS and React. All in a browser.').waitFor();
  await app.click('Back');
  expect(await app.modal.getByRole('combobox').inputValue()).toBe('react');
});

test('a phone drills, goes back and confirms by touch', async () => {
  const { app, rows, trail, located } = await search('react', { layout: 'phone' });
  const drill = app.modal.getByRole('button', { name: 'Drill into Programming' });
  await rows('In this layer').waitFor();
  const { x, width, height } = await drill.boundingBox();
  expect([Math.min(width, height) >= 44, x + width <= 390]).toEqual([true, true]);
  await drill.tap();
  await trail().toEqual(['Vault', 'Programming']);
  await app.modal.getByRole('button', { name: 'Back' }).tap();
  await trail().toEqual(['Vault']);
  await rows('Best at any depth').tap();
  await located().toEqual(['Programming/Frontend']);
});

test('nothing below six layers is offered', async () => {
  const files = { 'a/b/c/d/e/f/README.md': '# Walrus\n', 'a/b/c/d/e/f/g/README.md': '# Narwhal\n' };
  const { app, field, rows, listed } = await search('walrus', { files });
  await listed('Best at any depth').toEqual(['a/b/c/d/e/f']);
  expect(await rows('Best at any depth').getByRole('button').count()).toBe(0);
  await field.fill('narwhal');
  await app.modal.getByText('No matching topic found for "narwhal" within 6 layers').waitFor();
});

test('"none" offers rephrasing and browsing, and Back returns to the results', async () => {
  const { app, field, listed } = await search('react');
  await field.press('Shift+Enter');
  await app.modal.getByText('No matching topic found').waitFor();
  await app.click('Back');
  await listed('In this layer').toEqual(['Programming']);
  await app.click('None of these');
  await app.click('Rephrase');
  await app.page.keyboard.type('astronomy');
  expect(await field.inputValue()).toBe('astronomy');
  await app.click('Browse');
  await listed('Folders').toEqual(['Garden', 'Languages', 'Programming']);
});

test('a typed path leads on when nothing matches', async () => {
  const { app, field, trail, located } = await search('astronomy');
  await app.modal.getByText('No matching topic found').waitFor();
  await field.press('Control+l');
  await app.page.keyboard.type('prog sys');
  await expect.poll(() => app.modal.locator('.suggestion-item').count()).toBe(1);
  await app.page.keyboard.press('Enter');
  await trail().toEqual(['Vault', 'Programming', 'Systems']);
  await app.click('Programming');
  await trail().toEqual(['Vault', 'Programming']);
  await app.click('Choose this folder');
  await located().toEqual(['Programming']);
});

test('Create topic writes a README, refuses a bad name, and can be undone', async () => {
  const { app } = await search('black holes');
  await app.click('Create topic');
  const folder = app.setting('Folder').getByRole('textbox');
  expect(await folder.inputValue()).toBe('Black holes');
  await folder.fill('Why?');
  await app.click('Create');
  await app.modal.getByRole('alert').getByText('cannot be created on every device').waitFor();
  await folder.fill('Space/Black holes');
  await app.setting('Definition').getByRole('textbox').fill('Where light cannot escape.');
  await app.page.keyboard.press('Enter');
  await expect.poll(() => app.activeFile()).toBe('Space/Black holes/README.md');
  expect(app.read('Space/Black holes/README.md')).toMatch(
    /## Definition\n\nWhere light[^]*## Boundary[^]*## Sub-topic Index/,
  );
  expect(app.properties('Space/Black holes/README.md').palee_id).toBeDefined();
  await (await app.notice('Created the topic')).getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => app.exists('Space')).toBe(false);
  expect(app.files()).toEqual(TREE);
});

test('a confirmed folder can be adopted, and then studied', async () => {
  const { app, field } = await search('frontend');
  await field.press('Enter');
  await app.modal.getByText('2 notes, none adopted').waitFor();
  expect(await app.modal.getByRole('button', { name: 'Study' }).isDisabled()).toBe(true);
  await app.click('Adopt folder');
  await app.modal.getByRole('button', { name: /^Adopt \d notes?$/ }).click();
  await app.notice('Adopted');
  expect(app.properties('Programming/Frontend/Hooks.md').palee_id).toBeDefined();
  await app.command('Find topic');
  await field.fill('frontend');
  await field.press('Enter');
  await app.click('Study');
  const today = app.page.locator('.workspace-leaf-content[data-type^="palee"]');
  await today.getByText('Programming/Frontend').first().waitFor();
});

test('a path with a trailing slash leads to that folder, which is offered if it was searched for', async () => {
  const { app, field, listed, trail, located } = await search('programming');
  await listed('In this layer').toEqual(['Programming', 'Languages']);
  await field.press('Control+l');
  await app.page.keyboard.type('programming/');
  await expect.poll(() => app.modal.locator('.suggestion-item').count()).toBe(3);
  await app.page.keyboard.press('Enter');
  await trail().toEqual(['Vault', 'Programming']);
  await listed('This folder').toEqual(['Programming']);
  await field.press('Enter');
  await located().toEqual(['Programming']);
});

test('a word that no note has is named, and Enter on an exact title opens the note', async () => {
  const { app, field, listed } = await search('react ownership');
  await app.modal.getByText('No note mentions "ownership".').waitFor();
  await field.fill('hooks');
  await listed('Notes').toEqual(['Programming/Frontend/Hooks.md']);
  await field.press('Enter');
  await expect.poll(() => app.activeFile()).toBe('Programming/Frontend/Hooks.md');
});

test('a matching note opens', async () => {
  const { app, rows } = await search('hook');
  await rows('Notes').click();
  await expect.poll(() => app.activeFile()).toBe('Programming/Frontend/Hooks.md');
});

test('follows the vault note by note, and survives the loss of its folder', async () => {
  const { app, field, listed, trail } = await search('react');
  await listed('Best at any depth').toEqual(['Programming/Frontend']);
  app.resetCalls();
  await app.write('Programming/Systems/README.md', '# React <img src=x onerror=alert(1)>\n');
  await listed('Best at any depth').toEqual(['Programming/Systems', 'Programming/Frontend']);
  expect([...new Set(app.reads())]).toEqual(['Programming/Systems/README.md']);
  await app.modal.getByRole('button', { name: 'Drill into Programming' }).click();
  await trail().toEqual(['Vault', 'Programming']);
  await app.remove('Programming');
  await app.modal.getByRole('alert').getByText('There is no folder "Programming"').waitFor();
  await app.click('Back');
  await field.fill('');
  await listed('Folders').toEqual(['Garden', 'Languages']);
  expect(await app.disablePlugin()).toEqual([]);
});

test("a long layer shows its first candidates, and a folder's menu starts there", async () => {
  const files = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`Sea/Seal ${n}/a.md`, 'Text']));
  const app = await openObsidian({ files });
  await app.settle();
  await app.rightClick('Sea');
  await app.menu('Find topic in this folder');
  await app.modal.getByRole('combobox').fill('seal');
  const candidates = app.modal.getByRole('group', { name: 'In this layer' }).locator('.palee-found');
  await expect.poll(() => candidates.count()).toBe(4);
  await app.choose('Show 2 more');
  await expect.poll(() => candidates.count()).toBe(6);
});
