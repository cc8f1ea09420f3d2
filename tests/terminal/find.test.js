// `palee find` and `palee create-topic`. The first group is the specification's acceptance criteria.
import { describe, expect, test } from 'vitest';
import { vault } from './palee.js';

const TREE = {
  'programming/README.md': '# Programming\n\nSoftware.\n',
  'programming/frontend/README.md': '# Frontend\n\nHTML, CSS and React. All in a browser.\n',
  'programming/frontend/Hooks.md': 'State in functions.\n',
  'programming/systems/README.md':
    '# Systems\n\nLow-level software.\n\n## Boundary\n\nCompilers and linkers.\n',
  'languages/README.md': '# Languages\n\n## Definition\n\nHow compilers turn text into programs.\n',
  'garden/README.md': '# Gardening\n\nPlants.\n\n## Notes\n\nCompilers, compilers, compilers.\n',
};
// With the line break, since a prompt is drawn again on its own line at each key.
const WHICH = '\n? Which topic are you looking for?';
const PATH = '\n? Path of a folder to go on in';

describe('the dialogue', () => {
  test('starts at the root, and ends after six layers', async () => {
    const deep = vault({ 'a/b/c/d/e/f/README.md': '# Walrus\n', 'a/b/c/d/e/f/g/README.md': '# Walrus\n' });
    const turns = [...[1, 2, 3, 4, 5, 6].map(() => [WHICH, 'more\r']), [WHICH, 'none\r']];
    const { exit, output } = await deep.converse(['find', 'walrus'], ...turns);
    expect(exit).toBe(0);
    expect(output).toContain('in the vault (layer 1)');
    expect(output).toContain('in a/b/c/d/e (layer 6)');
    expect(output).toContain('No matching topic found within 6 layers');
    expect(output).not.toContain('f/g');
    expect(output).not.toContain(PATH);
  });

  test("reads each layer's READMEs, ranks them, and asks at every layer", async () => {
    const turns = [
      [WHICH, 'more\r'],
      ['\n? Drill into which number?', '2\r'],
      [WHICH, '1\r'],
    ];
    const { output } = await vault(TREE).converse(['find', 'compiler'], ...turns);
    expect(output).toMatch(
      /1\. languages\/ +\[high\][^]*2\. programming\/ +\[medium\][^]*3\. garden\/ +\[low\]/,
    );
    expect(output).toContain('Below, in systems');
    expect(output).toMatch(
      /\(layer 2\):\n +1\. programming\/systems\/ +\[medium\]\n +Systems: Low-level software\./,
    );
    expect(output).toContain('Topic located: programming/systems/');
  });

  test('gives the path and the summary as soon as a number is typed, and writes nothing', async () => {
    const notes = vault(TREE);
    const { exit, output } = await notes.converse(['find', 'react'], [WHICH, '2\r']);
    expect(exit).toBe(0);
    expect(output).toMatch(
      /Topic located: programming\/frontend\/\n[^]*README.md summary:\n> HTML, CSS and React. All in a browser.\n$/,
    );
    expect(notes.notes()).toEqual(TREE);
    expect(notes.exists('.palee')).toBe(false);
  });

  test('says what to try when nothing matches', async () => {
    const { exit, output } = await vault(TREE).converse(['find', 'black', 'holes'], [PATH, '\r']);
    expect(exit).toBe(0);
    expect(output).toContain('No matching topic found for "black holes" within 6 layers');
    expect(output).toMatch(/Rephrasing[^]*Browsing[^]*palee create-topic ['"]Black holes['"]/);
  });

  test('takes a typed path when nothing matches', async () => {
    const turns = [
      [PATH, 'nowhere\r'],
      [PATH, 'Garden\r'],
      [PATH, 'here\r'],
    ];
    const { output } = await vault(TREE).converse(['find', 'astronomy'], ...turns);
    expect(output).toContain('There is no folder "nowhere"');
    expect(output).toContain('Topic located: garden/');
  });

  test('offers the folder that was searched for after a jump into it', async () => {
    const turns = [
      [WHICH, 'programming/frontend/\r'],
      [WHICH, '1\r'],
    ];
    const { output } = await vault(TREE).converse(['find', 'frontend'], ...turns);
    expect(output).toMatch(/This folder matches:\n +1\. programming\/frontend\/ +\[high\]/);
    expect(output).toContain('Topic located: programming/frontend/');
  });

  test('takes "none", a path, "back" and a wrong number', async () => {
    const answers = [
      [WHICH, '9\r'],
      [WHICH, 'none\r'],
      [PATH, 'programming\r'],
      [WHICH, 'back\r'],
      [WHICH, 'programming/\r'],
      [WHICH, '1\r'],
    ];
    const { output } = await vault(TREE).converse(['find', 'compiler'], ...answers);
    expect(output).toContain('Type a number from 1 to 4.');
    expect(output.match(/\(layer \d\)/g)).toEqual(['(layer 1)', '(layer 2)', '(layer 1)', '(layer 2)']);
    expect(output).toContain('Topic located: programming/systems/');
  });

  test('confirms a note, and stops at Ctrl+C', async () => {
    const notes = vault(TREE);
    expect((await notes.converse(['find', 'hooks'], [WHICH, '3\r'])).output).toContain(
      'Note located: programming/frontend/Hooks.md',
    );
    expect((await notes.converse(['find', 'hooks'], [WHICH, '\x03'])).exit).toBe(130);
  });
});

describe('for a script', () => {
  test('--json prints one layer', () => {
    const notes = vault(TREE);
    expect(notes.json('find', 'hooks', '--in', 'programming')).toMatchObject({
      ok: true,
      layer: 2,
      candidates: [
        { path: 'programming/frontend', tier: 'low', title: 'Frontend', summary: 'HTML, CSS and React.' },
      ],
      best: [{ path: 'programming/frontend', note: 'programming/frontend/Hooks.md' }],
      notes: [{ path: 'programming/frontend/Hooks.md', title: 'Hooks', marks: { title: [[0, 5]] } }],
    });
    expect(notes.json('find', '.*')).toMatchObject({ exit_code: 0, candidates: [], best: [], notes: [] });
  });

  test('without a terminal it decides nothing, and a title cannot drive the terminal', () => {
    const { exit, stdout } = vault({ 'a/README.md': '---\ntitle: "Walrus\\u202e"\n---\n' }).run(
      'find',
      'walrus',
    );
    expect([exit, stdout]).toEqual([0, expect.stringContaining('1. a/  [high]\n     Walrus\\u202e')]);
    expect(stdout).not.toContain('located');
  });

  test('names a word that no note has', () => {
    expect(vault(TREE).run('find', 'react', 'Ownership').stdout).toMatch(
      /^No note mentions "Ownership"\.\n[^]*\[low\]/,
    );
  });

  test('keeps its index in a vault with topics, and follows the notes', () => {
    const notes = vault({ ...TREE, 'Topic.md': '---\npalee_id: T-1\npalee_schema: 1\n---\n' });
    const first = notes.json('find', 'compiler');
    expect(notes.exists('.palee/cache/.gitignore')).toBe(true);
    expect(notes.json('find', 'compiler')).toEqual(first);
    notes.write('garden/README.md', '# Walrus\n');
    expect(notes.json('find', 'walrus').best).toMatchObject([{ path: 'garden' }]);
  });

  test('an unknown folder or an empty query is a usage error', () => {
    const notes = vault(TREE);
    expect(notes.run('find', 'react', '--in', 'nowhere')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('"nowhere"'),
    });
    expect(notes.run('find', ' ').exit).toBe(2);
    notes.options.cwd = notes.root;
    expect(notes.run('find', 'react', '--in', '../').stderr).toContain('The path "../" leaves the vault.');
  });
});

test('create-topic makes a README to study that undo takes away, and never overwrites one', () => {
  const notes = vault(TREE);
  const created = notes.json('create-topic', 'science/Astronomy', '--definition', 'Stars and planets.');
  expect(created).toMatchObject({
    ok: true,
    path: 'science/Astronomy',
    readme: 'science/Astronomy/README.md',
  });
  expect(notes.read(created.readme)).toMatch(
    /\n---\n# Astronomy\n\n## Definition\n\nStars and planets.\n\n## Boundary\n[^]*## Sub-topic Index\n/,
  );
  expect(notes.run('next').stdout).toContain('Astronomy');
  expect(notes.run('create-topic', 'Garden')).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(notes.run('undo', '-y').exit).toBe(0);
  expect(notes.notes()).toEqual(TREE);
  expect(notes.exists('science')).toBe(false);
});
