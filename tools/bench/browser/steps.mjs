// What a learner does with a new vault, in order. Each step ends when its result is on the screen.
import path from 'node:path';
import { remove } from '../vault/copies.mjs';
import { atRest, coreDone, shown } from './stand-in.mjs';

const command = (app, id) => app.evaluate(({ app }, id) => app.commands.run(`palee:${id}`), id);

async function preview(app) {
  await command(app, 'adopt-vault');
  await shown(app, '.modal .palee-summary', 'will be adopted');
}

async function adopt(app) {
  await app.evaluate(() => document.querySelector('.modal button.mod-cta').click());
  await shown(app, '.notice', 'Adopted');
}

async function today(app) {
  await command(app, 'open-today');
  await shown(app, '.palee-today [data-path]');
}

/** Types a common word and then a note's name, letter by letter. */
async function find(app) {
  const name = await app.evaluate(({ app }) => app.vault.getMarkdownFiles().at(-1).basename);
  await command(app, 'find-topic');
  await shown(app, '.palee-found');
  for (const letter of `the ${name}`.slice(0, 24)) {
    await app.page.keyboard.insertText(letter);
    await coreDone(app);
  }
  await shown(app, '.palee-found .palee-tier');
  await atRest(app);
  await app.page.keyboard.press('Escape');
}

async function map(app) {
  await app.evaluate(async ({ app }) => {
    if (!app.workspace.viewTypes.has('palee-map')) throw new Error('This build has no map.');
    await app.workspace.getLeaf('tab').setViewState({ type: 'palee-map', active: true });
  });
  await shown(app, '[data-type=palee-map] [aria-busy=false] [data-path]');
}

async function grade(app) {
  await command(app, 'study');
  await shown(app, '.palee-review-actions button');
  await app.evaluate(() => document.querySelector('.palee-review-actions button').click());
  await shown(app, '.palee-grade');
  await app.evaluate(() => document.querySelector('.palee-grade.mod-pass').click());
  await shown(app, '.palee-review-last');
}

async function progress(app) {
  await command(app, 'open-progress');
  await shown(app, '.palee-calendar');
}

/** On every topic, and with too few minutes, so that it searches for those that it would take. */
async function exam(app) {
  const on = new Date(Date.now() + 60 * 86_400_000).toISOString().slice(0, 10);
  await app.evaluate(async ({ plugin }, on) => {
    await plugin.core.run((palee) => palee.setExam({ name: 'Final', on, minutes: '5' }));
    plugin.context.changes.refresh();
  }, on);
  await shown(app, '.palee-today .palee-exam');
}

async function fit(app) {
  await app.evaluate(({ plugin }) => plugin.context.settings.update({ scheduler: 'fsrs' }));
  await shown(app, '.notice', 'FSRS now follows');
}

/** Loading has a row of its own, so the plugin is kept waiting for the layout, as when Obsidian starts. */
function load(app) {
  return app.evaluate(async ({ app: { workspace }, loader }) => {
    workspace.waiting = [];
    workspace.onLayoutReady = (listener) => workspace.waiting.push(listener);
    await loader.enable();
  });
}

function scan(app) {
  return app.evaluate(({ app: { workspace } }) => {
    delete workspace.onLayoutReady;
    setTimeout(() => workspace.waiting.forEach((listener) => listener()));
  });
}

async function reload(app) {
  await app.disablePlugin();
  await load(app);
}

async function reloadWithoutCache(app) {
  await reload(app);
  remove(path.join(app.folder, '.palee', 'cache'));
}

/** `before` is not measured. The steps after one that `isNeeded` cannot run without it. */
export const STEPS = [
  { name: 'scan of new notes', before: load, act: scan, isNeeded: true },
  { name: 'preview', act: preview, isNeeded: true },
  { name: 'adopt', act: adopt, isNeeded: true },
  { name: 'Today', act: today },
  { name: 'find', act: find },
  { name: 'map', act: map },
  { name: 'scan of topics with no cache', before: reloadWithoutCache, act: scan, isNeeded: true },
  { name: 'scan of topics with a warm index', before: reload, act: scan },
];

/** On a vault that has been studied for a year. */
export const STEPS_WITH_LOG = [
  { name: 'scan with a long log', before: load, act: scan, isNeeded: true },
  { name: 'Today with a long log', act: today, isNeeded: true },
  { name: 'a grade with a long log', act: grade },
  { name: 'Progress with a long log', act: progress },
  { name: 'an exam on every topic', act: exam },
  { name: 'fitting FSRS', act: fit },
  { name: 'scan with a long log and warm caches', before: reload, act: scan },
];
