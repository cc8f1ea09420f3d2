// The "Check vault" view and its repairs.
import { expect, test } from 'vitest';
import { button, row, topic } from './adopt-steps.js';
import { openVault } from './safety-steps.js';

const MERGED =
  'last_reviewed_at: 2026-03-01\ndue_at: 2026-03-02\nlast_reviewed_at: 2026-03-05\ndue_at: 2026-03-11\n';
const FILES = {
  'ease.md': topic('T-ease', 'Ease', 'ease_factor: 0.4 # oops\n'),
  'merged.md': topic('T-merged', 'Merged', MERGED),
  'old.md': '---\npalee_id: T-old\n---\n',
  'newer.md': '---\npalee_id: T-newer\npalee_schema: 2\nease_factor: 0.4\n---\n',
  'egg.md': topic('T-egg', 'Egg', 'depends_on: [T-hen]\n'),
  'hen.md': topic('T-hen', 'Hen', 'depends_on: [T-egg, T-farm]\n'),
  'lab.md': topic('T-lab', 'Lab', 'debug: see lab 3\nstatus: reading\n'),
  'plain.md': '---\n: not ours [\n---\n',
};

async function openCheck(files, options) {
  const app = await openVault(files, options);
  await app.command('Check vault');
  const view = app.view('palee-check');
  await view.getByText(/^Checked /).waitFor();
  const found = () =>
    view
      .locator('.palee-finding')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.rule} ${dataset.path}`));
  const press = (name) => view.getByRole('button', { name, exact: true }).click();
  const finding = (path) => view.locator(`.palee-finding[data-path="${path}"]`);
  return { app, view, found, press, finding };
}

test('counts come first, then the findings by kind, with the schema check among them', async () => {
  const { app, view, found, press, finding } = await openCheck(FILES);
  expect(await view.getByRole('status').innerText()).toBe('Checked 7 topics: 6 errors and 1 warning.');
  await press('Errors 6');
  expect(await found()).toEqual([
    'broken_topic merged.md',
    'cycle egg.md',
    'missing_dependency hen.md',
    'schema newer.md',
    'schema old.md',
    'review ease.md',
  ]);
  expect(await finding('egg.md').innerText()).toContain('Egg → Hen → Egg');
  expect(await finding('hen.md').innerText()).toContain('Remove it from depends_on');
  expect(await finding('newer.md').getByRole('button').count()).toBe(0);
  await press('Schema versions 2');
  expect(await found()).toHaveLength(4);
  await press('Warnings 1');
  expect(await found()).toEqual(['assessment lab.md']);
  expect(app.files()).toEqual(FILES);
});

test('a finding opens its note at its line, and goes once it is mended there', async () => {
  const { app, found, finding } = await openCheck({ 'lab.md': FILES['lab.md'], 'old.md': FILES['old.md'] });
  // The stand-in's editor has no cursor among the properties, so this notes where it is sent.
  await app.evaluate(({ obsidian }) => {
    obsidian.MarkdownView.prototype.setEphemeralState = ({ line }) => (window.sentToLine = line);
  });
  await finding('lab.md').getByRole('link', { name: 'lab.md, line 5' }).click();
  await expect.poll(() => app.activeFile()).toBe('lab.md');
  await expect.poll(() => app.evaluate(() => window.sentToLine)).toBe(4);

  // Out of sight, the view reads nothing.
  app.resetCalls();
  await app.write('lab.md', topic('T-lab', 'Lab'));
  await expect.poll(() => app.reads()).toContain('lab.md');
  await app.settle();
  expect(app.reads()).not.toContain('old.md');
  await app.page.locator('.workspace-tab-header[data-type="palee-check"]').click();
  await expect.poll(found).toEqual(['schema old.md']);
  await app.command('Check vault');
  expect(await app.view('palee-check').count()).toBe(1);
});

test.each(['light', 'phone'])(
  'safe repairs are previewed, made and undone, and the view follows (%s)',
  async (layout) => {
    const { app, view, press } = await openCheck(FILES, { layout });
    await press('Repair what is safe…');
    expect(await row(app, 'ease.md').innerText()).toMatch(/ease_factor\s+0\.4 → 2\.5/);
    expect(app.files()).toEqual(FILES);
    await app.click('Repair 3 notes');
    const notice = await app.notice('Repaired 3 notes.');
    expect(app.files()).toEqual({
      ...FILES,
      'ease.md': topic('T-ease', 'Ease', 'ease_factor: 2.5 # oops\n'),
      'merged.md': topic('T-merged', 'Merged', 'last_reviewed_at: 2026-03-05\ndue_at: 2026-03-11\n'),
      'old.md': '---\npalee_id: T-old\npalee_schema: 1\n---\n',
    });
    await view.getByText('3 errors and 1 warning').waitFor();
    expect(await view.getByRole('button', { name: /^Repair/ }).count()).toBe(0);

    await notice.getByRole('button', { name: 'Undo' }).click();
    await view.getByText('6 errors and 1 warning').waitFor();
    expect(app.files()).toEqual(FILES);
  },
);

test('one note is repaired alone', async () => {
  const { app, finding } = await openCheck(FILES);
  await finding('merged.md').getByRole('button', { name: 'Repair…' }).click();
  await app.click('Repair 1 note');
  await finding('merged.md').waitFor({ state: 'detached' });
  expect(app.properties('merged.md').due_at).toBe('2026-03-11');
  expect({ ...app.files(), 'merged.md': FILES['merged.md'] }).toEqual(FILES);
});

test.each(['light', 'phone'])(
  'a missing prerequisite is one finding, and is removed from all (%s)',
  async (layout) => {
    const needs = 'depends_on: [T-gone]\n';
    const files = { 'a.md': topic('T-a', 'A', needs), 'b.md': topic('T-b', 'B', needs) };
    const { app, view, found, press } = await openCheck(files, { layout });
    expect(await found()).toEqual(['missing_dependency a.md']);
    await press('Remove…');
    await app.click('Repair 2 notes');
    await view.getByText('All is well').waitFor();
    expect(app.properties('b.md').depends_on).toEqual([]);
  },
);

test('study that a sync overwrote comes back, and the folder of the log is offered for nothing', async () => {
  const before = topic('T-a', 'A');
  const { app, view, press } = await openCheck({ 'Course/a.md': before });
  await app.evaluate(({ plugin }) => plugin.core.run((palee) => palee.review({ topic: 'T-a', grade: '4' })));
  await app.write('Course/a.md', `${before}From the laptop.\n`);
  await view.getByText('It lacks study that the log has').waitFor();
  await press('Repair…');
  await app.click('Repair 1 note');
  await view.getByText('All is well').waitFor();
  expect(app.properties('Course/a.md').repetition).toBe(1);
  expect(app.read('Course/a.md')).toContain('From the laptop.');

  await app.command('Draft roadmap from folder');
  await expect
    .poll(() => app.page.locator('.suggestion-item').allInnerTexts())
    .toEqual(['The whole vault', 'Course']);
});

test('the user picks the note that keeps a duplicate id', async () => {
  const copy = topic('T-same', 'Same', 'ease_factor: 2.5\n');
  const files = { 'a.md': copy, 'a 1.md': copy, 'a (conflicted copy).md': copy };
  const { app, view, press } = await openCheck(files);
  await press('Choose…');
  expect(await button(app, 'Repair').isDisabled()).toBe(true);
  await row(app, 'a 1.md').getByRole('radio').check();
  expect(await row(app, 'a.md').innerText()).toContain('Gets a new id');
  await app.click('Repair');
  const notice = await app.notice('Repaired 2 notes.');
  expect(app.read('a 1.md')).toBe(copy);
  expect(new Set(Object.keys(files).map((path) => app.properties(path).palee_id)).size).toBe(3);
  await view.getByText('All is well').waitFor();
  await notice.getByRole('button', { name: 'Undo' }).click();
  await view.getByText('1 error').waitFor();
  expect(app.files()).toEqual(files);
});

test('an empty view says what to do next, and comes back after a restart', async () => {
  const { app, view } = await openCheck({ 'plain.md': 'Text.' });
  await view.getByText('No topics yet').waitFor();
  await app.write('a.md', topic('T-a', 'A'));
  await view.getByText('no migration is needed').waitFor();
  await app.reload();
  await view.getByText('Checked 1 topic: nothing is wrong.').waitFor();
  expect(await app.disablePlugin()).toEqual([]);
});

test('text from a note stays text', async () => {
  const { view } = await openCheck({ 'a.md': topic('T-a', 'A', 'depends_on: ["<img src=x><b>b</b>"]\n') });
  await view.getByText('It needs <img src=x><b>b</b>').waitFor();
  expect(await view.locator('img, b').count()).toBe(0);
});

test('of thousands of findings, only those in sight are drawn', async () => {
  const unknown = (note) =>
    `depends_on: [${Array.from({ length: 20 }, (_, at) => `T-gone-${note}-${at}`)}]\nlapses: -1\n`;
  const notes = Array.from({ length: 250 }, (_, at) => [
    `n${1000 + at}.md`,
    topic(`T-${at}`, 'N', unknown(1000 + at)),
  ]);
  const { app, view, found, press } = await openCheck(Object.fromEntries(notes));
  await view.getByText('5,250 errors').waitFor();
  expect((await found()).length).toBeLessThan(40);
  await view.getByRole('link').first().press('End');
  await expect.poll(found).toContain('review n1249.md');
  expect((await found()).length).toBeLessThan(40);
  await press('Repair what is safe…');
  await app.click('Repair 250 notes');
  await view.getByText('5,000 errors').waitFor();
  await expect.poll(found).toContain('missing_dependency n1249.md');
});
