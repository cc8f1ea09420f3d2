// Titles where the learner sees them: in the adoption list, and in Today.
import { expect, test } from 'vitest';
import { LAYOUTS, openObsidian } from '../host/index.js';
import { row, startAdopting, topic } from './adopt-steps.js';

const FILES = {
  'Networks/day07.md': '# Subnets, masks and the notation of classless routing\n',
  'Networks/README.md': '# Introduction\n',
  'Networks/Race condition.md': '# Intro:\n\n# Example\n',
};

test.each(LAYOUTS)('the adoption list shows a title that is not the name (%s)', async (layout) => {
  const app = await openObsidian({ files: FILES, layout });
  await startAdopting(app, 'Networks');
  await row(app, 'Networks/README.md').getByText('as “Introduction”').waitFor();
  expect((await row(app, 'Networks/Race condition.md').innerText()).trim()).toBe('Race condition');
  await app.screenshot('adoption-titles');
});

test.each(LAYOUTS)('Today lists topics of one title with their folders (%s)', async (layout) => {
  const files = {
    'Rust/Start.md': topic('T-rust', 'Introduction'),
    'Rust/Traits.md': topic('T-traits', 'Traits'),
    'University/Second year/Networks/README.md': topic('T-net', 'Introduction'),
  };
  const app = await openObsidian({ files, layout });
  await app.command('Open today');
  const detail = (path) => app.view('palee-today').locator(`[data-path="${path}"] .palee-topic-detail`);
  await expect.poll(() => detail('Rust/Start.md').innerText()).toBe('Rust · intermediate');
  expect(await detail('Rust/Traits.md').innerText()).toBe('intermediate');
  await app.screenshot('today-namesakes');
});
