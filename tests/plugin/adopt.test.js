// Adopting notes in Obsidian, through each way in.
import { describe, expect, test } from 'vitest';
import { LAYOUTS, openObsidian } from '../host/index.js';
import { adopted, button, failure, field, row, startAdopting, topic } from './adopt-steps.js';

const FILES = {
  'Inbox.md': 'Loose thoughts.\n',
  'Rust/Basics.md': topic('T-basics', 'First steps'),
  'Rust/Board.md': '---\nkanban-plugin: basic\n---\n',
  'Rust/Borrowing.md': '---\n# mine\ndifficulty: easy\ntags: [exam]\n---\n# Borrowing rules\n',
  'Rust/Broken.md': '---\nok: 1\nbad: [\n---\n',
  'Rust/Traits.md': 'Shared behaviour. #exam/final\n',
  'Rust/labs/draft lab.md': '',
  'Rust/picture.png': 'not a note',
};
const NEW_IN_RUST = ['Rust/Borrowing.md', 'Rust/Traits.md', 'Rust/labs/draft lab.md'];
const open = (options) => openObsidian({ files: FILES, ...options });

describe('one note', () => {
  test('its own title and difficulty are shown, and stay unless they are changed', async () => {
    const app = await open();
    await startAdopting(app, 'Rust/Borrowing.md');
    await expect.poll(() => field(app, 'Title').inputValue()).toBe('Borrowing rules');
    expect(await field(app, 'Difficulty').inputValue()).toBe('beginner');
    await field(app, 'Title').press('Enter');
    await app.notice('Adopted Rust/Borrowing.md');
    expect(adopted(app, FILES)).toEqual(['Rust/Borrowing.md']);
    expect(app.properties('Rust/Borrowing.md')).toMatchObject({
      title: 'Borrowing rules',
      difficulty: 'easy',
    });
  });

  test.each(LAYOUTS)('choices are written, with prerequisites picked by title (%s)', async (layout) => {
    const app = await open({ layout, files: { ...FILES, 'Maths.md': topic('T-sets', 'Sets') } });
    await app.open('Rust/Borrowing.md');
    await app.command('Adopt current note');
    await expect.poll(() => field(app, 'Title').inputValue()).toBe('Borrowing rules');
    await field(app, 'Title').fill('Loans: <b>a guide</b>');
    await field(app, 'Difficulty').selectOption('advanced');
    await app.modal.getByText('difficulty easy → advanced').waitFor();
    for (const title of ['Sets', 'First steps']) {
      await field(app, 'Prerequisites').fill(title.slice(0, 4));
      await app.choose(title);
    }
    await app.click('Remove Sets');
    await app.click('Adopt');
    await app.notice('Adopted');
    expect(app.properties('Rust/Borrowing.md')).toMatchObject({
      title: 'Loans: <b>a guide</b>',
      difficulty: 'advanced',
      depends_on: ['T-basics'],
      tags: ['exam'],
    });
  });

  test('a doubtful note is refused with its cause, and opens from there', async () => {
    const app = await open();
    await startAdopting(app, 'Rust/Broken.md');
    expect(await failure(app)).toMatch('Invalid YAML');
    expect(await button(app, 'Adopt').isDisabled()).toBe(true);
    await app.modal.getByRole('link').click();
    await expect.poll(() => app.activeFile()).toBe('Rust/Broken.md');
    expect(app.files()).toEqual(FILES);
  });

  test('neither a topic nor an attachment is offered', async () => {
    const app = await open();
    await app.settle();
    for (const path of ['Rust/Basics.md', 'Rust/picture.png']) {
      expect(await app.rightClick(path)).not.toContain('Adopt as PALEE topic');
      await app.page.keyboard.press('Escape');
    }
    await app.open('Rust/Basics.md');
    expect(await app.commands()).not.toContain('PALEE: Adopt current note');
  });
});

describe('many notes', () => {
  test.each(LAYOUTS)('a folder is previewed, adopted and undone (%s)', async (layout) => {
    const app = await open({ layout });
    await startAdopting(app, 'Rust');
    await app.modal.getByText('3 of 6 notes will be adopted.').waitFor();
    await app.modal.getByText('modification date').waitFor();
    expect(await row(app, 'Rust/Basics.md').innerText()).toMatch('Already a topic');
    expect(await row(app, 'Rust/Board.md').innerText()).toMatch('Kanban');
    expect(await row(app, 'Rust/Broken.md').innerText()).toMatch('Invalid YAML');
    expect(app.files()).toEqual(FILES);

    await app.click('Adopt 3 notes');
    const notice = await app.notice('Adopted 3 notes');
    expect(adopted(app, FILES)).toEqual(NEW_IN_RUST);
    await notice.getByRole('button', { name: 'Details' }).click();
    await app.modal.getByRole('link', { name: 'Rust/Broken.md' }).waitFor();
    await app.click('Close');
    await notice.getByRole('button', { name: 'Undo' }).click();
    await app.notice('3 notes restored');
    expect(app.files()).toEqual(FILES);
  });

  test('a selection of notes, folders and attachments', async () => {
    const app = await open();
    await startAdopting(app, 'Inbox.md', 'Rust/labs', 'Rust/picture.png');
    await app.click('Adopt 2 notes');
    await app.notice('Adopted 2 notes');
    expect(adopted(app, FILES)).toEqual(['Inbox.md', 'Rust/labs/draft lab.md']);
  });

  test('a folder from the palette, by keyboard alone', async () => {
    const app = await open();
    const { keyboard } = app.page;
    await app.settle();
    await app.command('Adopt a folder');
    await keyboard.type('rust');
    await keyboard.press('Enter');
    await button(app, 'Adopt 3 notes').waitFor();
    await app.settle();
    await row(app, 'Rust/Traits.md').getByRole('checkbox').focus();
    await keyboard.press('ArrowUp');
    await keyboard.press('Space');
    await button(app, 'Adopt 2 notes').waitFor();
    await keyboard.press('Control+Enter');
    await app.notice('Adopted 2 notes');
    expect(adopted(app, FILES)).toEqual(['Rust/Borrowing.md', 'Rust/Traits.md']);
  });

  test('the whole vault, with the notes that are otherwise set aside', async () => {
    const app = await open();
    await app.command('Adopt the whole vault');
    await app.modal.getByLabel('Also adopt templates').check();
    await app.click('Adopt 5 notes');
    await app.notice('Adopted 5 notes');
    expect(adopted(app, FILES)).toEqual(['Inbox.md', 'Rust/Board.md', ...NEW_IN_RUST]);
  });

  test('the preview follows the filters and the vault, and writes what it showed', async () => {
    const app = await open();
    await startAdopting(app, 'Rust');
    await field(app, 'Include').fill('[oops');
    expect(await failure(app)).toMatch('[oops');
    expect(await button(app, 'Adopt').isDisabled()).toBe(true);
    await field(app, 'Include').fill('labs/, t*');
    await row(app, 'Rust/Borrowing.md').getByText('Matches no include pattern').waitFor();
    await field(app, 'Exclude').fill('*DRAFT*');
    await row(app, 'Rust/labs/draft lab.md').getByText('Excluded by').waitFor();
    await app.write('Rust/Tests.md', 'No tag.');
    await button(app, 'Adopt 2 notes').waitFor();
    await field(app, 'Tags').fill('#exam');
    await app.click('Without the tags 1');
    expect(await app.modal.getByRole('listitem').allInnerTexts()).toEqual([expect.stringMatching('Tests')]);

    await app.click('To adopt 1');
    await row(app, 'Rust/Traits.md').getByRole('button').click();
    await field(app, 'Difficulty').selectOption('advanced');
    await row(app, 'Rust/Traits.md').getByText('difficulty: advanced').waitFor();
    const lines = await app.modal.locator('.palee-added-lines > div').allTextContents();
    await app.click('Adopt 1 note');
    await app.notice('Adopted 1 note');
    expect(adopted(app, { ...FILES, 'Rust/Tests.md': 'No tag.' })).toEqual(['Rust/Traits.md']);
    const withoutId = (text) => text.replace(/T-\S+/, '');
    expect(withoutId(app.read('Rust/Traits.md'))).toBe(
      withoutId(`${lines.join('\n')}\n${FILES['Rust/Traits.md']}`),
    );
  });

  test('10,000 notes scroll to the end in a few rows, and are adopted', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 10_000 }, (_, n) => [`Part ${Math.floor(n / 100)}/Note ${n}.md`, `# Note ${n}\n`]),
    );
    const app = await openObsidian({ files });
    app.page.setDefaultTimeout(400_000);
    await app.command('Adopt the whole vault');
    await button(app, 'Adopt 10,000 notes').waitFor();
    await app.settle();
    app.resetCalls();
    await row(app, 'Part 0/Note 0.md').getByRole('checkbox').press('End');
    await row(app, 'Part 99/Note 9999.md').getByRole('checkbox').uncheck();
    await button(app, 'Adopt 9,999 notes').waitFor();
    expect(await app.modal.getByRole('listitem').count()).toBeLessThan(40);
    expect(app.reads()).toEqual([]);
    await app.click('Adopt 9,999 notes');
    await app.notice('Adopted 9,999 notes');
    expect(adopted(app, files)).toHaveLength(9_999);
    expect(app.read('Part 99/Note 9999.md')).toBe('# Note 9999\n');
  }, 600_000);
});

describe('when something goes wrong', () => {
  test('a note edited during the write is a conflict, and the rest is rolled back', async () => {
    const app = await open();
    await startAdopting(app, 'Rust');
    app.before({ method: 'process', path: 'Rust/Traits.md' }, () =>
      app.write('Rust/Traits.md', 'Their edit.'),
    );
    await app.click('Adopt 3 notes');
    expect(await failure(app)).toMatch(/Rust\/Traits\.md.*changed while/s);
    expect(app.files()).toEqual({ ...FILES, 'Rust/Traits.md': 'Their edit.' });
  });

  test.each(['fail', 'cutOff'])(
    'a write that goes wrong (%s) is rolled back, and can be tried again',
    async (fault) => {
      const app = await open();
      await startAdopting(app, 'Rust');
      app[fault]({ method: 'write', path: 'Rust/Traits.md' });
      await app.click('Adopt 3 notes');
      expect(await failure(app)).toMatch(/Could not write.*Nothing was changed/s);
      expect(app.files()).toEqual(FILES);
      await app.click('Adopt 3 notes');
      await app.notice('Adopted 3 notes');
      expect(adopted(app, FILES)).toEqual(NEW_IN_RUST);
    },
  );

  test.each([
    ['Cancel', (app) => app.click('Cancel')],
    ['Escape', (app) => app.page.keyboard.press('Escape')],
  ])('%s during the write rolls back', async (_, cancel) => {
    const app = await open();
    await startAdopting(app, 'Rust');
    const held = app.hold({ method: 'process', nth: 2 });
    await app.click('Adopt 3 notes');
    await held.reached;
    expect(adopted(app, FILES)).toHaveLength(1);
    await app.modal.getByRole('progressbar').waitFor();
    await cancel(app);
    held.release();
    await app.notice('Cancelled');
    expect(app.files()).toEqual(FILES);
  });

  test('a double click adopts once, and does not cancel', async () => {
    const app = await open();
    await startAdopting(app, 'Rust');
    const held = app.hold({ method: 'process' });
    await button(app, 'Adopt 3 notes').dblclick();
    held.release();
    await app.notice('Adopted 3 notes');
    expect(adopted(app, FILES)).toEqual(NEW_IN_RUST);
  });
});
