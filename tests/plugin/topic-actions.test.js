// One list of actions feeds every place that offers a topic.
import { expect, test } from 'vitest';
import { button, openStudy, topic } from './study-steps.js';

test("a note's menu, Today, the map and Find offer the same actions, and the palette has each", async () => {
  const { app, today } = await openStudy({ 'Maths/Sets.md': topic('T-s') });
  const titles = async () => {
    const items = app.page.locator('.menu-item[data-section="palee"] .menu-item-title');
    await items.first().waitFor();
    return (await items.allTextContents()).filter((title) => title !== 'Open note');
  };
  const look = async (opening) => {
    await opening;
    const listed = await titles();
    await app.page.keyboard.press('Escape');
    return listed;
  };
  const actions = await look(app.rightClick('Maths/Sets.md'));
  expect(actions).toEqual(
    expect.arrayContaining(['Review now', 'Pause topic', 'Learn this', 'Stop tracking']),
  );
  expect(await look(today.locator('.palee-topic').click({ button: 'right' }))).toEqual(actions);

  await app.command('Open the map');
  expect(await look(app.page.locator('.palee-map-card').click({ button: 'right' }))).toEqual(actions);
  expect(await look(button(app.view('palee-map'), 'More actions').click())).toEqual(actions);

  await app.command('Find topic');
  await app.modal.getByRole('combobox').fill('sets');
  await app.click('Actions for Sets');
  expect(await titles()).toEqual(actions);
  await app.menu('Pause topic');
  await expect.poll(() => app.properties('Maths/Sets.md').status).toBe('paused');
  expect(await app.modal.count()).toBe(0);

  await app.settle();
  await app.open('Maths/Sets.md');
  const commands = await app.commands();
  expect(commands).toEqual(expect.arrayContaining(['PALEE: Resume current topic', 'PALEE: Learn this']));
  expect(commands).not.toContain('PALEE: Pause current topic');
});
