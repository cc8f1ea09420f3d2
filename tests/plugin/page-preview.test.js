// Page previews, wherever a topic is named.
import { expect, test } from 'vitest';
import { button, DUE, onScreen, openStudy, topic } from './study-steps.js';

const FILES = {
  'Maths/Sets.md': topic('T-sets', DUE, 'About sets. See [[Logic]].\n'),
  'Maths/Maps.md': topic('T-maps', 'depends_on: [T-sets]\n', 'About maps.\n'),
  'Maths/C# basics.md': topic('T-sharp'),
  'Logic.md': 'About logic.\n',
};

function isOnTop(el) {
  const { x, y, width } = el.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + 10) === el;
}

test('Ctrl and the pointer preview a topic in Today, on the map, in a dialog and in a review', async () => {
  const { app, today, review } = await openStudy(FILES);
  const popover = app.page.locator('.hover-popover');
  const hover = async (place, modifiers = ['Control']) => {
    await app.page.mouse.move(0, 0);
    await place.hover({ modifiers });
  };
  const previews = async (place, text) => {
    await hover(place);
    await popover.getByText(text).waitFor();
    // It covers whatever is there, a dialog too.
    expect(await popover.evaluate(isOnTop)).toBe(true);
    await app.page.mouse.move(0, 0);
  };

  const sets = today.locator('[data-list="reviews_due"] .palee-topic-title');
  await hover(sets, []);
  expect(await popover.count()).toBe(0);
  await previews(sets, 'About sets.');
  // As a link, its path would name the missing note "C".
  await hover(today.getByText('C# basics'));
  expect(await popover.count()).toBe(0);

  await app.ribbon('Open the map');
  const map = app.view('palee-map');
  const card = map.locator('[data-path="Maths/Maps.md"]');
  await previews(card, 'About maps.');
  await card.click();
  await previews(map.locator('.palee-map-neighbour'), 'About sets.');

  await app.command('Edit prerequisites');
  await previews(app.modal.locator('.palee-row-name'), 'About sets.');
  await app.click('Cancel');

  await button(today, 'Start studying').click();
  await onScreen(review, 'Sets');
  await button(review, 'Show the note').click();
  await previews(review.getByText('Logic'), 'About logic.');

  // The file list has paths too, and is not PALEE's to preview.
  await hover(app.page.locator('.nav-files-container [data-path="Logic.md"]'));
  expect(await popover.count()).toBe(0);
  expect(await app.disablePlugin()).toEqual([]);
  expect(app.files()).toEqual(FILES);
});
