// Studying the demo course after two weeks of it: a review beside Today, an assessment, and progress.
const FIRST_DAY = Date.parse('2026-02-24T09:00:00Z');
const DAYS = 13;

/** Each day's reviews and, now and then, a new topic. What goes well a second time is assessed. */
async function studyFor(app, day) {
  await app.setClock(new Date(FIRST_DAY + day * 86_400_000).toISOString());
  await app.evaluate(
    ({ plugin }, day) =>
      plugin.core.run(async (palee) => {
        const { reviews_due, ready_to_learn } = await palee.today({});
        const topics = [...reviews_due, ...ready_to_learn.slice(0, day % 2 === 0 ? 1 : 0)];
        for (const [place, { id: topic }] of topics.entries()) {
          const grade = String([4, 5, 4, 3, 4, 2, 5][(day + place) % 7]);
          const { offer_assessment, interval_days } = await palee.review({ topic, grade });
          if (!offer_assessment || interval_days === 1) continue;
          const feynman = place % 2 ? '0.5' : '0.75';
          await palee.assess({ topic, conceptual: '1', practical: '0.75', debug: '0.5', feynman });
        }
      }),
    day,
  );
}

export default async ({ open, shoot }) => {
  const app = await open({ now: new Date(FIRST_DAY).toISOString() });
  await app.settle();
  for (let day = 0; day < DAYS - 2; day++) await studyFor(app, day);
  await app.setClock('2026-03-09T09:00:00Z');
  await app.evaluate(({ app }) => app.workspace.leftSplit.collapse());
  await app.ribbon('Open today');
  const [today, review] = [app.view('palee-today'), app.view('palee-review')];

  await today.getByRole('button', { name: 'Start studying' }).click();
  await review.getByRole('button', { name: 'Show the note' }).click();
  await review.locator('.palee-grades').waitFor();
  await shoot(app, 'study-review');

  await today.getByRole('button', { name: 'Assess', exact: true }).first().click();
  for (const [question, answer] of ['Fully', 'Mostly', 'Partly', 'Mostly'].entries()) {
    await app.modal.getByRole('radiogroup').nth(question).getByRole('radio', { name: answer }).click();
  }
  await app.modal.getByText('Mastered, at').waitFor();
  await shoot(app, 'study-assess', app.modal);
  await app.click('Cancel');

  await today.getByLabel('Open progress').click();
  await app.page.getByText('The four pillars').waitFor();
  await shoot(app, 'study-progress', app.page.locator('.palee-report-view'));
};
