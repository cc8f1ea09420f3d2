import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';

const topic = (id, needs = '', more = '') =>
  `---\npalee_id: ${id}\npalee_schema: 1\ndepends_on: [${needs}]\n${more}---\n`;
const FILES = {
  'Sets.md': topic('T-s', '', 'topic_mastery: 0.9\ndue_at: 2999-01-01\n'),
  'Limits.md': topic('T-l', '"[[Sets]]"'),
  'Derivatives.md': topic('T-d', 'T-l, T-s'),
  'Poetry.md': topic('T-p'),
  'C/day1.md': '# One',
  'C/day2.md': '# Two',
};

async function opened() {
  const app = await openObsidian({ files: FILES });
  await app.settle();
  return app;
}

test('the map lights up, follows keys, search and changes, and marks a cycle', async () => {
  const app = await opened();
  const card = (name, state = '') => app.page.locator(`.palee-map-card[data-path="${name}.md"]${state}`);
  await app.command('Open the map');
  await card('Limits', '[data-state=ready]').click();
  await card('Sets', '[data-lit=needs]').waitFor();
  await card('Derivatives', '[data-lit=unlocks]').waitFor();
  expect(await app.page.locator('.palee-map-all-lines path').count()).toBe(2);
  await app.page.keyboard.press('ArrowDown');
  await card('Derivatives', '[data-lit=selected]').waitFor();
  await app.page.getByPlaceholder('Find a topic').fill('poe');
  await card('Poetry', '[data-lit=match]').waitFor();
  await app.write('Sets.md', topic('T-s', 'T-d'));
  await card('Sets', '.is-in-cycle').waitFor();
  expect(await app.page.locator('.palee-map-cycles').innerText()).toContain('cycle');
});

test('a topic that is reached through the search lights up what it needs and unlocks', async () => {
  const app = await opened();
  await app.command('Open the map');
  const lit = (name) => app.page.locator(`.palee-map-card[data-path="${name}.md"]`).getAttribute('data-lit');
  const search = app.page.getByPlaceholder('Find a topic');
  await search.fill('Limits');
  await expect.poll(() => lit('Limits')).toBe('match');
  await search.press('Enter');
  await expect.poll(() => lit('Limits')).toBe('selected');
  expect([await lit('Sets'), await lit('Derivatives')]).toEqual(['needs', 'unlocks']);
  await search.fill('Sets');
  await expect.poll(() => lit('Sets')).toBe('match');
});

test('the map opens, assesses and reviews the selected topic', async () => {
  const app = await opened();
  const press = async (name) => {
    await app.command('Open the map');
    await app.page.locator('.palee-map-card[data-path="Poetry.md"]').click();
    await app.page.locator('.palee-map-panel').getByRole('button', { name, exact: true }).click();
  };
  await press('Assess');
  await app.modal.getByRole('radio').first().waitFor();
  expect(await app.modal.innerText()).toContain('Poetry');
  await app.page.keyboard.press('Escape');
  await press('Open');
  await expect.poll(() => app.evaluate(({ app }) => app.workspace.getActiveFile()?.path)).toBe('Poetry.md');
  await press('Review');
  await app.view('palee-review').getByText('Poetry').first().waitFor();
});

test('chains are drawn straight, and the map and a goal do not count differently', async () => {
  const files = {
    'Sets.md': topic('T-s'),
    'Limits and continuity.md': topic('T-l', 'T-s'),
    'Derivatives.md': topic('T-d', 'T-l'),
    'The sounds of a language.md': topic('T-a'),
    'Rhyme.md': topic('T-b', 'T-a'),
    'Odes.md': topic('T-c', 'T-b'),
  };
  const app = await openObsidian({ files });
  await app.settle();
  await app.command('Open the map');
  await app.page.locator('.palee-map-card[data-path="Derivatives.md"]').click();
  const lines = app.page.locator('.palee-map-all-lines path');
  const arrowhead = 7;
  expect(await lines.evaluateAll((all) => all.map((line) => Math.round(line.getBBox().width)))).toEqual(
    Array(4).fill(arrowhead),
  );
  const panel = app.page.locator('.palee-map-panel');
  expect(await panel.innerText()).toContain('Master Limits and continuity first.');
  await panel.getByRole('button', { name: 'Learn this' }).click();
  await app.modal.getByText('3 topics to go, ending with Derivatives.').waitFor();
  await app.click('Set as goal');
  await app.view('palee-today').getByText('3 topics to go').waitFor();
});

test('the editor refuses a cycle, and adds by title beside a link', async () => {
  const app = await opened();
  await app.rightClick('Limits.md');
  await app.menu('Edit prerequisites');
  const add = async (title) => {
    await app.modal.getByRole('textbox').fill(title);
    await app.choose(title);
  };
  await add('Derivatives');
  expect(await app.modal.getByRole('alert').innerText()).toContain('Limits → Derivatives → Limits');
  await add('Poetry');
  await app.click('Save');
  await app.notice('Limits needs Sets and Poetry');
  expect(app.properties('Limits.md').depends_on).toEqual(['[[Sets]]', 'T-p']);
});

test('a draft is edited and imported, and its export saved', async () => {
  const app = await opened();
  await app.rightClick('C');
  await app.menu('Draft roadmap from folder');
  await app.modal.getByText('2 topics and 1 prerequisite').waitFor();
  await app.modal.getByLabel('Show YAML').check();
  const text = app.modal.locator('textarea');
  await expect.poll(() => text.inputValue()).toContain('title: Two');
  await text.fill((await text.inputValue()).replace('title: Two', 'title: Second'));
  await app.modal.locator('.palee-row-name', { hasText: 'Second' }).waitFor();
  await app.click('Import 2 topics');
  await app.notice('Imported C');
  expect(app.properties('C/day2.md')).toMatchObject({
    title: 'Second',
    depends_on: [app.properties('C/day1.md').palee_id],
  });
  await app.command('Export roadmap');
  await app.choose('in this track');
  await app.click('Save as note');
  await app.notice('Saved C roadmap.md');
  expect(app.read('C roadmap.md')).toContain('title: Second');
});

test('a goal lists the way there, and narrows Today', async () => {
  const app = await opened();
  await app.rightClick('Derivatives.md');
  await app.menu('Learn this');
  await expect
    .poll(() => app.modal.locator('.palee-row-name').allInnerTexts())
    .toEqual(['Limits', 'Derivatives']);
  await app.click('Set as goal');
  const today = () => app.view('palee-today').innerText();
  await expect.poll(async () => /Limits/.test(await today()) && !/Poetry/.test(await today())).toBe(true);
});

test('on a phone the map is tapped and pinched, and a large one follows the search', async () => {
  const chain = Array.from({ length: 400 }, (_, n) => [
    `Step ${n}.md`,
    topic(`T-${n}`, n ? `T-${n - 1}` : ''),
  ]);
  const app = await openObsidian({ files: Object.fromEntries(chain), layout: 'phone' });
  await app.settle();
  await app.command('Open the map');
  await app.page.locator('[aria-busy=false]').getByText('250 of 400 topics').waitFor();
  const search = app.page.getByPlaceholder('Find a topic');
  await search.fill('Step 398');
  await search.press('Enter');
  await app.page.locator('[data-path="Step 398.md"][data-lit=selected]').waitFor();
  const last = app.page.locator('.palee-map-card[data-path="Step 399.md"]');
  await last.tap();
  await app.page.getByRole('heading', { name: 'Step 399' }).waitFor();
  const { width, y } = await last.boundingBox();
  const touch = await app.page.context().newCDPSession(app.page);
  for (const [type, spread] of [
    ['touchStart', 30],
    ['touchMove', 50],
    ['touchMove', 70],
  ]) {
    const touchPoints = [-1, 1].map((side) => ({ x: 190 + side * spread, y: y - 20, id: side + 1 }));
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(async () => (await last.boundingBox()).width).toBeGreaterThan(1.5 * width);
});

test('the surroundings follow the open note', async () => {
  const app = await opened();
  await app.open('Limits.md');
  await app.command('Show surroundings on the map');
  const titles = () => app.page.locator('.palee-map-card').allInnerTexts();
  await expect.poll(titles).toEqual(['Limits', 'Sets', 'Derivatives']);
  await app.open('Poetry.md');
  await expect.poll(titles).toEqual(['Poetry']);
});
