// Find topic on a small knowledge tree.
const readme = (title, definition, boundary) =>
  `# ${title}\n\n## Definition\n\n${definition}\n${boundary ? `\n## Boundary\n\n${boundary}\n` : ''}`;

const files = {
  'Computing/README.md': readme('Computing', 'How machines store, move and work on information.'),
  'Computing/Algorithms/Graphs/README.md': readme(
    'Graph algorithms',
    'Ways to search networks of nodes and edges.',
    'Traversal, shortest paths and spanning trees.',
  ),
  'Computing/Algorithms/Graphs/Dijkstra/README.md': readme(
    "Dijkstra's algorithm",
    'Finds the shortest path from one node to all others, as long as no edge has a negative weight.',
    'The priority queue, the proof and A*. Negative weights belong to Bellman–Ford.',
  ),
  'Computing/Algorithms/Graphs/Dijkstra/Proof.md': 'By induction on the visited nodes.\n',
  'Computing/Networking/Open Shortest Path First.md': 'Routers flood link states and each builds a map.\n',
  'Mathematics/README.md': readme(
    'Mathematics',
    'The study of number, shape and structure.',
    'Algebra, calculus, and geometry up to geodesics, the shortest paths on a surface.',
  ),
  'Physics/README.md': readme('Physics', 'Matter, energy and how they move.'),
  'Physics/Refraction.md': 'Light takes the quickest path, which is not always the shortest.\n',
};

export default async ({ open, shoot }) => {
  const app = await open({ files, layout: 'light' });
  await app.settle();
  await app.command('Find topic');
  await app.modal.getByRole('combobox').fill('shortest path');
  await app.modal.getByText('Best at any depth').waitFor();
  await shoot(app, 'find', app.modal);
  await app.page.keyboard.press('Enter');
  await app.modal.getByText('none adopted').waitFor();
  await shoot(app, 'find-located', app.modal);
};
