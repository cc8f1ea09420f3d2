// "Find my level" in the demo vault, after its first answer.
export default async ({ open, shoot }) => {
  const app = await open();
  await app.settle();
  await app.rightClick('Astronomy');
  await app.menu('Find my level');
  await app.evaluate(({ app }) => app.workspace.leftSplit.collapse());
  const tab = app.view('palee-placement');
  await tab.getByRole('button', { name: 'I know this' }).click();
  await tab.locator('[aria-busy=false] [data-look=answered].palee-map-card').waitFor();
  await shoot(app, 'placement');
};
