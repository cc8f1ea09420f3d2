// On a phone, either way up and with its keyboard raised, everything can be read and reached.
import { expect, test } from 'vitest';
import { field, startAdopting } from './adopt-steps.js';
import { openVault } from './safety-steps.js';
import { answerAll, button, DUE, onScreen, openStudy, topic } from './study-steps.js';

const LONG = 'Lecture notes on the theory of computation, week';
const row = (cell) => `|${Array(12).fill(cell).join('|')}|\n`;
const TABLE = row('Conjugation') + row('-') + row('Unbreakable');
const FILES = {
  'Maths/Sets.md': topic('T-sets', DUE, `## Unions\n${TABLE}\n${'A line to read.\n\n'.repeat(30)}The end.\n`),
  'Maths/Groups.md': topic('T-groups', 'depends_on: [T-sets]\n'),
  'Maths/Set theory.md': topic('T-theory', 'depends_on: [T-groups]\n'),
  [`Course/${LONG} 1.md`]: 'One',
  [`Course/${LONG} 2.md`]: 'Two',
};

/** Those of `controls` that are off the screen, or that something covers, at the top or the bottom edge. */
async function outOfReach(controls) {
  await controls.first().waitFor();
  return controls.evaluateAll((all) =>
    all
      .filter((el) => {
        const { x, width, top, bottom } = el.getBoundingClientRect();
        return ![top + 2, bottom - 2].every((y) => el.contains(document.elementFromPoint(x + width / 2, y)));
      })
      .map((el) => el.textContent || el.outerHTML),
  );
}

const expectInReach = (controls) => expect.poll(() => outOfReach(controls), { timeout: 5000 }).toEqual([]);

test('dialogs keep a margin, and their buttons stay above the keyboard and clear of suggestions', async () => {
  const app = await openVault(FILES, { layout: 'phone' });
  const buttons = app.modal.locator('.modal-button-container button:visible');
  const check = async (name) => {
    for (const [turn, keyboards] of [
      ['upright', [0, 330, 460]],
      ['sideways', [0, 200]],
    ]) {
      for (const height of keyboards) {
        await app.setKeyboard(height);
        await expectInReach(buttons);
        const typing = app.modal.locator('input[type=text]:focus');
        if (await typing.count()) await expectInReach(typing);
        await app.screenshot(`${name}-${turn}-${height}`);
      }
      await app.setKeyboard(0);
      await app.rotate();
    }
    const parts = app.modal.locator('.modal-content > :visible').or(buttons);
    const margins = await parts.evaluateAll((all) =>
      all.map((el) => el.getBoundingClientRect()).flatMap(({ left, right }) => [left, innerWidth - right]),
    );
    expect(Math.min(...margins), name).toBeGreaterThanOrEqual(12);
  };

  await startAdopting(app, 'Course');
  await button(app.modal, 'Adopt 2 notes').waitFor();
  const names = app.modal.locator('.palee-row-name');
  await names.nth(1).waitFor();
  expect(await names.evaluateAll((all) => all.map((el) => el.scrollWidth > el.clientWidth))).toEqual([
    false,
    false,
  ]);
  await check('adopt-folder');
  await app.click('Cancel');

  await startAdopting(app, `Course/${LONG} 1.md`);
  await field(app, 'Prerequisites').fill('set');
  await app.modal.getByRole('option', { name: 'Set theory' }).waitFor();
  await check('adopt-note');
  await app.click('Cancel');
  await check('question');
  await app.click('Discard');

  await app.command('Find topic');
  await app.modal.getByRole('combobox').fill('sets');
  await button(app.modal, 'None of these').waitFor();
  await check('find');
  await app.page.keyboard.press('Escape');

  await app.command('Import a roadmap');
  await app.click('Paste text');
  await check('paste');
  await app.page.keyboard.press('Escape');

  await app.rightClick('Maths/Sets.md');
  await app.menu('Assess mastery');
  await app.modal.getByRole('radio').first().waitFor();
  await check('assess');
});

test('the Study tab and the map stay clear of the floating bar and of notices', async () => {
  const { app, today, review } = await openStudy(FILES, { layout: 'phone' });
  const controls = review.locator('.view-content button');
  const note = review.locator('.palee-review-scroll');
  await button(today, 'Start studying').click();
  await onScreen(review, 'Sets');
  await expectInReach(controls);
  await button(review, 'Show the note').click();
  await review.locator('table').waitFor();
  const isWide = (el) => el.scrollWidth > el.clientWidth;
  expect([await note.evaluate(isWide), await review.locator('table').evaluate(isWide)]).toEqual([
    false,
    true,
  ]);
  for (const height of [330, 0]) {
    await app.setKeyboard(height);
    await expectInReach(controls);
    await app.screenshot(`study-${height}`);
  }

  await app.rotate();
  await expectInReach(controls);
  expect((await note.boundingBox()).height).toBeGreaterThan(250);
  await app.screenshot('study-sideways');
  await note.evaluate((el) => (el.scrollTop = el.scrollHeight));
  await expectInReach(review.getByText('The end.'));
  await button(review, /^Easy/).click();
  await button(review, 'Not yet').waitFor();
  await expectInReach(controls);
  await app.screenshot('offer-sideways');
  await app.rotate();

  await button(review, 'Assess').click();
  await answerAll(app, 'Fully');
  await app.click('Save');
  await onScreen(review, 'Groups');
  await review.getByText('Unlocked: Groups.').waitFor();
  await expectInReach(controls);
  await app.screenshot('assessed');
  await review.getByRole('link', { name: 'Undo' }).click();
  await review.getByText('Undid').waitFor();
  expect(app.properties('Maths/Sets.md').topic_mastery ?? 0).toBe(0);
  expect(await app.notices()).toEqual([]);

  await app.command('Open the map');
  const card = app.page.locator('.palee-map-card[data-path="Maths/Groups.md"]');
  expect((await card.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await card.tap();
  for (const turn of ['upright', 'sideways']) {
    const last = app.page.locator('.palee-map-neighbour').last();
    await last.evaluate((el) => el.closest('aside').scrollTo(0, 1000));
    await expectInReach(last.or(card));
    await app.screenshot(`map-${turn}`);
    await app.rotate();
  }

  // An iPhone gives each tap of a double tap a `detail` of 1.
  await card.evaluate((el) => {
    const tap = { bubbles: true, cancelable: true, detail: 1, pointerType: 'touch' };
    for (let count = 0; count < 2; count++) {
      el.dispatchEvent(new PointerEvent('pointerdown', tap));
      for (const type of ['mousedown', 'click']) el.dispatchEvent(new MouseEvent(type, tap));
    }
  });
  await expect.poll(() => app.activeFile()).toBe('Maths/Groups.md');
});

test("a tablet's centred dialog stays above the keyboard", async () => {
  const app = await openVault(FILES, { layout: 'tablet' });
  await startAdopting(app, 'Course');
  await app.setKeyboard(400);
  await expectInReach(app.modal.locator('.modal-button-container button, .modal-title'));
  await app.screenshot('adopt-folder');
});
