// Adopting a folder and one note, and importing a roadmap.
const topic = (id, title) =>
  `---\npalee_id: ${id}\npalee_schema: 1\ntitle: ${title}\ndifficulty: beginner\n---\n`;

const files = {
  'Biology/Cells/Cell theory.md': topic('T-cell-theory', 'Cell theory'),
  'Biology/Cells/Membranes.md': '# Membranes\n',
  'Biology/Cells/Mitosis.md': '# Mitosis\n',
  'Biology/Cells/Respiration.md': '# Cellular respiration\n',
  'Biology/Genetics/DNA replication.md': '# DNA replication\n',
  'Biology/Genetics/Essay draft.md': 'Why peas?\n',
  'Biology/Genetics/Inheritance.md': '# Inheritance\n',
  'Biology/Lab safety.md': '---\ntags: [lab\n---\n',
  'Biology/Revision board.md': '---\nkanban-plugin: board\n---\n',
  'Biology/Shopping for the lab.md': 'Gloves\n',
  'Journal/2026-03-08.md': 'Read about membranes.\n',
  'Biology.yaml': `title: Biology
topics:
  - { id: T-cell-theory, title: The cell theory, path: Biology/Cells/Cell theory.md }
  - { id: T-membranes, title: Membranes, path: Biology/Cells/Membranes.md, depends_on: [T-cell-theory] }
  - { id: T-enzymes, title: Enzymes, path: Biology/Cells/Enzymes.md, depends_on: [T-cell-theory] }
  - { id: T-light, title: Photosynthesis, path: Biology/Cells/Photosynthesis.md, depends_on: [T-enzymes] }
  - { id: T-meiosis, title: Meiosis, path: Biology/Genetics/Meiosis.md, depends_on: [T-cell-theory] }
  - { id: T-mutation, title: Mutation, path: Biology/Genetics/Mutation.md, depends_on: [T-meiosis] }
  - { id: T-selection, title: Natural selection, path: Biology/Evolution/Selection.md, depends_on: [T-mutation] }
  - { id: T-speciation, title: Speciation, path: Biology/Evolution/Speciation.md, depends_on: [T-selection] }
`,
};

const PLAN = `# Statistics

## Week 1: Chance
- **Day 1:** Probability - events and independence
- **Day 2:** Bayes' theorem

## Week 2: Data
- **Day 3:** Distributions (2 hours)
- **Day 4:** Sampling
- **Day 5:** A/B testing`;

export default async function ({ open, shoot }) {
  const app = await open({ files });
  const button = (name) => app.modal.getByRole('button', { name, exact: true });
  await app.settle();

  await app.rightClick('Biology');
  await app.menu('Adopt as PALEE topic');
  await app.modal.locator('[data-path$="for the lab.md"] input').uncheck();
  await app.modal.getByLabel('Exclude', { exact: true }).fill('*draft*');
  await button('Adopt 5 notes').waitFor();
  await app.modal.locator('.palee-list').evaluate((list) => list.scrollTo(0, 0));
  await shoot(app, 'adopt-folder');
  await app.click('Cancel');
  await app.click('Discard');

  await app.rightClick('Biology/Cells/Respiration.md');
  await app.menu('Adopt as PALEE topic');
  await app.modal.getByLabel('Prerequisites').fill('cell');
  await app.choose('Cell theory');
  await app.modal.getByText('Lines that will be added').click();
  await app.modal.getByText('T-cell-theory').waitFor();
  await shoot(app, 'adopt-note', app.modal);
  await app.click('Cancel');
  await app.click('Discard');

  await app.ribbon('Import a roadmap');
  await app.click('Biology.yaml');
  await button('Import 8 topics').waitFor();
  await shoot(app, 'import-roadmap', app.modal);

  await app.click('Back');
  await app.click('Paste text');
  await app.modal.locator('textarea').fill(PLAN);
  await button('Import 5 topics').waitFor();
  await shoot(app, 'import-plan', app.modal);
}
