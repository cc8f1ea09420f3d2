// An exam on the demo course, a week into its preparation, and one topic's forgetting curve.
const FIRST_DAY = Date.parse('2026-03-02T09:00:00Z');
const DAYS = 7;

async function studyFor(app, day) {
  await app.setClock(new Date(FIRST_DAY + day * 86_400_000).toISOString());
  await app.evaluate(
    ({ plugin }, day) =>
      plugin.core.run(async (palee) => {
        if (day === 0)
          await palee.setExam({
            name: 'Astronomy',
            on: '2026-03-27',
            minutes: '8',
            scope: { folder: 'Astronomy' },
          });
        const { reviews_due, ready_to_learn } = await palee.today({});
        for (const [place, { id: topic, detail }] of [...ready_to_learn, ...reviews_due].entries()) {
          if (detail.startsWith('for '))
            await palee.review({ topic, grade: String([4, 4, 3, 4, 2, 4, 5][(day + place) % 7]) });
        }
      }),
    day,
  );
}

export default async ({ open, shoot }) => {
  const app = await open({ now: new Date(FIRST_DAY).toISOString() });
  await app.settle();
  for (let day = 0; day < DAYS - 2; day++) await studyFor(app, day);
  await app.setClock(new Date(FIRST_DAY + DAYS * 86_400_000).toISOString());
  await app.evaluate(({ app }) => app.workspace.leftSplit.collapse());
  await app.ribbon('Open today');
  const today = app.view('palee-today');
  await today.getByLabel('Open progress').click();
  await app.view('palee-progress').locator('.palee-curve').waitFor();
  await shoot(app, 'exam');

  await today.locator('[data-list=in_progress] .palee-topic').first().click({ button: 'right' });
  await app.menu('Show recall and reviews');
  await app.modal.locator('.palee-curve').waitFor();
  await shoot(app, 'topic-recall', app.modal);
};
