// A new user on real vaults. PALEE_SHARED names the folder that holds the corpus.
import path from 'node:path';
import { expect, test } from 'vitest';
import { openObsidian } from '../host/index.js';

const VAULTS = path.join(process.env.PALEE_SHARED ?? '', 'corpus/vaults');

test.each(['albrtito', 'az104', 'iot-en-zh'])(
  'from enabling to the first review of %s in six clicks',
  async (name) => {
    const app = await openObsidian({ folder: path.join(VAULTS, name) });
    await app.settle();
    await app.disablePlugin();
    await app.page.evaluate(() => {
      // The first is the switch in Obsidian's settings.
      window.clicks = 1;
      document.addEventListener('click', () => window.clicks++, true);
    });
    await app.enablePlugin();
    await app.modal.locator('.palee-row-button').first().click();
    await app.click('Continue');
    await app.modal.locator('.palee-map-card').first().waitFor();
    await app.click('Start the course');

    const review = app.view('palee-review');
    const [reveal, good] = [/Show the note/, /Good/].map((text) =>
      review.getByRole('button', { name: text }),
    );
    await reveal.or(good).first().waitFor();
    if (await reveal.isVisible()) await reveal.click();
    await good.click();
    await review.locator('.palee-review-last').waitFor();
    expect(Object.values(app.files()).filter((text) => text.includes('\nlast_quality: 4'))).toHaveLength(1);
    expect(await app.page.evaluate(() => window.clicks)).toBeLessThanOrEqual(6);
  },
);
