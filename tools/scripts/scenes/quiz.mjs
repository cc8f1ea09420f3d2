// A review of the demo's note on the seasons, at its multiple choice.
export default async ({ open, shoot }) => {
  const app = await open({ now: '2026-03-08T09:00:00Z' });
  await app.settle();
  await app.evaluate(({ plugin }) =>
    plugin.core.run((palee) => palee.review({ topic: 'Seasons', grade: '3' })),
  );
  await app.setClock('2026-03-09T09:00:00Z');
  await app.evaluate(({ app }) => app.workspace.leftSplit.collapse());
  await app.ribbon('Open today');
  await app.view('palee-today').getByRole('button', { name: 'Start studying' }).click();
  const review = app.view('palee-review');
  for (const name of ['Show the answer', 'Right', 'July']) await review.getByRole('button', { name }).click();
  await review.getByText('Not quite').waitFor();
  await shoot(app, 'quiz-question');
};
