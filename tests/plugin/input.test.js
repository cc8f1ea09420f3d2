// Nothing typed is lost, a double click acts once, and a key or a command acts on what is in sight.
import { expect, test } from 'vitest';
import { field, startAdopting } from './adopt-steps.js';
import { openVault } from './safety-steps.js';
import { button, DUE, onScreen, openStudy, topic } from './study-steps.js';

const FILES = {
  'Sets.md': topic('T-sets', DUE),
  'Logic.md': topic('T-logic', DUE.replace('2027-01-01', '2026-12-31')),
  'Groups.md': topic('T-groups', 'depends_on: [T-sets]\n'),
  'C/day1.md': '# One',
  'C/day2.md': '# Two',
};

const dialogs = (app) => app.page.locator('.modal');

/** Each way out asks, and leaves the text where it was. */
async function expectKept(app, input, ...buttons) {
  const typed = await input.inputValue();
  const ways = [
    () => app.page.keyboard.press('Escape'),
    () => app.page.mouse.dblclick(5, 400),
    () => app.modal.locator('.modal-close-button').click(),
    ...buttons.map((name) => () => app.click(name)),
  ];
  for (const leave of ways) {
    await leave();
    expect(await dialogs(app).count()).toBe(2);
    await app.click('Keep editing');
    expect(await input.inputValue()).toBe(typed);
  }
}

test('a dialog asks before it drops what was typed, and only then', async () => {
  const app = await openVault({ ...FILES, 'bad.yaml': 'topics:\n  - { id: A, path: a.md }\n' });
  const text = app.modal.locator('textarea');
  const draft = async () => {
    await app.rightClick('C');
    await app.menu('Draft roadmap from folder');
    await app.modal.getByText('2 topics and 1 prerequisite').waitFor();
  };
  await draft();
  await app.page.keyboard.press('Escape');
  expect(await dialogs(app).count()).toBe(0);

  await draft();
  await app.modal.getByLabel('Show YAML').check();
  await expect.poll(() => text.inputValue()).toContain('title: Two');
  await text.fill((await text.inputValue()).replace('title: Two', 'title: [Two'));
  await app.modal.getByRole('link', { name: /line/i }).waitFor();
  await expectKept(app, text, 'Cancel');
  await app.click('Cancel');
  await app.click('Discard');
  expect(await dialogs(app).count()).toBe(0);

  await app.command('Import a roadmap');
  await app.click('Paste text');
  await text.fill('topics: []');
  await expectKept(app, text, 'Back');
  await text.fill('');
  await app.click('Back');
  await app.click('bad.yaml');
  await app.modal.getByRole('link', { name: /line/i }).click();
  await text.waitFor();
  await expect.poll(() => text.inputValue()).not.toBe('');
  await text.press('x');
  await expectKept(app, text, 'Back');
  await app.click('Back');
  await app.click('Discard');
  await app.modal.getByRole('searchbox').fill('a query');
  await app.page.keyboard.press('Escape');

  await app.command('Find topic');
  await app.modal.getByRole('combobox').fill('narwhal');
  await app.click('Create topic');
  await field(app, 'Definition').fill('A whale with a tusk.');
  await expectKept(app, field(app, 'Definition'), 'Back');
  await app.page.keyboard.press('Escape');
  expect(await app.disablePlugin()).toEqual([]);
  expect(await dialogs(app).count()).toBe(0);
});

test('a prerequisite that was typed but not picked is added, or stops the save', async () => {
  const app = await openVault(FILES, { layout: 'dark' });
  await startAdopting(app, 'C/day1.md');
  await field(app, 'Prerequisites').fill('s');
  await app.click('Adopt');
  await app.modal.getByText('"s" has not been added').waitFor();
  await app.screenshot('unpicked');
  expect(app.files()).toEqual(FILES);
  await field(app, 'Prerequisites').fill('log');
  await app.page.keyboard.press('Enter');
  await button(app.modal, 'Remove Logic').waitFor();
  await field(app, 'Prerequisites').fill('sets');
  await app.click('Adopt');
  await app.notice('Adopted');
  expect(app.properties('C/day1.md').depends_on).toEqual(['T-logic', 'T-sets']);

  await app.rightClick('Sets.md');
  await app.menu('Edit prerequisites');
  const input = app.modal.getByRole('textbox');
  await input.fill('Logic');
  await app.page.keyboard.press('Enter');
  await button(app.modal, 'Remove Logic').waitFor();
  await expectKept(app, input, 'Cancel');
  await input.fill('Groups');
  await app.click('Save');
  await app.modal.getByRole('alert').getByText('Sets → Groups → Sets').waitFor();
  await app.settle();
  expect(app.read('Sets.md')).toBe(FILES['Sets.md']);
  await app.click('Remove Logic');
  await input.fill('Logic');
  await app.modal.getByRole('option').waitFor();
  await app.click('Save');
  await app.notice('Sets needs Logic');
});

test('a double click acts once, whatever its first half puts under the pointer', async () => {
  const { app, today, review } = await openStudy(FILES);
  const { mouse } = app.page;
  /** The second half waits for `between`, as it would on a fast machine. */
  const doubleClick = async (control, between) => {
    await control.hover();
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      if (clickCount === 1) await between?.();
    }
    await app.settle();
  };

  await button(today, 'Start studying').click();
  await onScreen(review, 'Logic');
  await doubleClick(button(review, 'Show the note'));
  expect(app.files()).toEqual(FILES);
  await button(review, /^Easy/).click();
  const { x, y, width } = await button(review, 'Not yet').boundingBox();
  await doubleClick({ hover: () => mouse.move(x + width - 10, y + 20) }, () => onScreen(review, 'Sets'));
  expect(await button(review, 'Show the note').count()).toBe(1);

  await app.rightClick('Sets.md');
  await doubleClick(app.page.locator('.menu').getByText('Assess mastery'), () => app.modal.waitFor());
  expect(await app.modal.locator('.palee-answer kbd:visible').count()).toBe(20);
  await app.screenshot('assess');
  await app.click('Cancel');

  await app.rightClick('Sets.md');
  await app.menu('Start a study session');
  await today.getByLabel('Session notes').and(app.page.locator(':focus')).waitFor();
  const held = app.hold({ method: 'write', path: /sessions\/S-/ });
  await button(today, 'End session').dblclick();
  await held.reached;
  await button(today, 'End session').press('Enter');
  held.release();
  await today.getByText('Where you left off').waitFor();
  await app.settle();
  expect(await app.notices()).toEqual([expect.stringContaining('Saved the session')]);
  await today.getByText('Pick up').click();
  await today.getByLabel('Session notes').and(app.page.locator(':focus')).waitFor();

  await app.command('Open the map');
  const card = app.page.locator('.palee-map-card[data-path="Groups.md"]');
  const before = await card.boundingBox();
  await button(app.view('palee-map'), 'Zoom in').dblclick();
  expect((await card.boundingBox()).height).toBeCloseTo(before.height * 1.25 ** 2, 0);
  const viewport = await app.page.locator('.palee-map-viewport').boundingBox();
  const right = viewport.x + viewport.width - 160;
  await card.hover();
  await mouse.wheel((await card.boundingBox()).x - right, 0);
  await expect.poll(async () => (await card.boundingBox()).x).toBeCloseTo(right, -1);
  await doubleClick(card);
  await expect.poll(() => app.activeFile()).toBe('Groups.md');
});

test('Escape stays in a tab, and a command never acts on a note that is out of sight', async () => {
  const { app } = await openStudy(FILES);
  const active = () => app.evaluate(({ app }) => app.workspace.activeLeaf.view.getViewType());
  await app.open('Sets.md');
  for (const [command, type] of [
    ['Start studying', 'palee-review'],
    ['Check vault', 'palee-check'],
    ['Open progress', 'palee-progress'],
    ['Open the map', 'palee-map'],
  ]) {
    await app.command(command);
    await app.view(type).waitFor();
    await app.evaluate(() => document.activeElement.blur());
    await app.page.keyboard.press('Escape');
    expect(await active()).toBe(type);
    if (type !== 'palee-review') expect(await app.commands()).not.toContain('PALEE: Review current topic');
  }

  await app.page.locator('.palee-map-card[data-path="Logic.md"]').click();
  await app.command('Grade current topic: 3 (hard)');
  await app.notice('Logic: hard.');
  expect(app.read('Sets.md')).toBe(FILES['Sets.md']);
  await app.page.locator('.palee-map-card[data-path="Logic.md"]').press('Escape');
  await app.page.locator('.palee-map-panel').waitFor({ state: 'hidden' });
  expect(await active()).toBe('palee-map');

  await app.command('Open progress');
  // In one call, since the tab is drawn again after the grade.
  const offset = () =>
    app.evaluate(() => {
      const [label, day] = ['.palee-load-label', '.palee-load-day'].map((part) => {
        const box = document.querySelector(part)?.getBoundingClientRect();
        return box?.width ? box.x + box.width / 2 : NaN;
      });
      return label - day;
    });
  await expect.poll(offset).toBeCloseTo(0, 0);
  await app.screenshot('progress');

  await app.command('Open today');
  await app.page.keyboard.press('Escape');
  expect(await active()).toBe('markdown');
});
