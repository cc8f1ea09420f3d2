// The vault check, and the preview of an undo.
const topic = (id, title, more = '') =>
  `---\npalee_id: ${id}\npalee_schema: 1\ntitle: ${title}\n${more}---\n`;

const TROUBLED = {
  'Rust/Ownership.md': topic('T-ownership', 'Ownership'),
  'Rust/Ownership (conflicted copy).md': topic('T-ownership', 'Ownership'),
  'Rust/Borrowing.md': topic('T-borrowing', 'Borrowing', 'depends_on: [T-lifetimes]\n'),
  'Rust/Lifetimes.md': topic('T-lifetimes', 'Lifetimes', 'depends_on: [T-borrowing]\ndebug: see lab 3\n'),
  'Rust/Traits.md': topic('T-traits', 'Traits', 'depends_on: ["[[Generics]]"]\n'),
  'Rust/Closures.md': topic(
    'T-closures',
    'Closures',
    '<<<<<<< HEAD\nlapses: 0\n=======\nlapses: 1\n>>>>>>> main\n',
  ),
};

const CALCULUS = {
  'Calculus/Limits.md': '# Limits\n',
  'Calculus/Series.md': '# Series\n',
  'Calculus.yaml': `topics:
  - { id: limits, title: Limits, path: Calculus/Limits.md }
  - { id: series, title: Series, path: Calculus/Series.md, depends_on: [limits] }
  - { id: derivatives, title: Derivatives, path: Calculus/Derivatives.md, depends_on: [limits] }
  - { id: integrals, title: Integrals, path: Calculus/Integrals.md, depends_on: [derivatives] }
`,
};

export default async ({ open, shoot }) => {
  const checked = await open({ files: TROUBLED });
  await checked.command('Check vault');
  await checked.view('palee-check').getByText('Duplicate ids').waitFor();
  await checked.view('palee-check').and(checked.page.locator(':has([aria-busy="false"])')).waitFor();
  await shoot(checked, 'check-vault', checked.view('palee-check'));

  const app = await open({ files: CALCULUS });
  await app.evaluate(({ plugin }) =>
    plugin.core.run((palee) =>
      palee
        .previewPlan({ path: 'Calculus.yaml' }, new Uint8Array())
        .then(({ preview }) => palee.importRoadmap(preview.id)),
    ),
  );
  await app.write('Calculus/Derivatives.md', `${app.read('Calculus/Derivatives.md')}The slope of a curve.\n`);
  await app.command('Undo last change');
  await app.modal.getByText('Remove the note').waitFor();
  await shoot(app, 'undo', app.modal);
};
