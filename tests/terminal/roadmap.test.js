import { describe, expect, test } from 'vitest';
import { vault } from './palee.js';

const ROADMAP = 'topics:\n  - { id: T-a, title: New, path: a.md }\n  - { id: T-b, title: B, path: b.md }\n';

describe('palee roadmap', () => {
  test('previews old and new values, and imports when told to', async () => {
    const notes = vault({ 'r.yaml': ROADMAP, 'a.md': '---\ntitle: Old\n---\n' });
    const { output } = await notes.converse(['roadmap', '--from', 'r.yaml'], ['Import it?', 'y\r']);
    expect(output).toContain('title: Old → New');
    expect(output).toContain('1 created, 1 updated');
    expect(notes.properties('b.md')).toMatchObject({
      palee_id: 'T-b',
      palee_tracks: ['r'],
      palee_order: [2],
    });
  });

  test('lists errors with the file and the line', () => {
    const notes = vault({ 'r.yaml': 'topics:\n  - id: T-a\n    path: a.md\n    depends_on: [T-a]\n' });
    const { exit, stderr } = notes.run('roadmap', '--from', 'r.yaml', '-y');
    expect([exit, stderr.match(/r\.yaml:\d+/g)]).toEqual([3, ['r.yaml:2', 'r.yaml:4']]);
    expect(notes.json('roadmap', '--from', 'r.yaml').errors).toHaveLength(2);
  });

  test('says errors before warnings, and a plan that cannot be drafted with its file and line', () => {
    const notes = vault({
      'r.yaml': 'topics:\n  - { id: a, path: a, hours: 1 }\n',
      'p.csv': 'Topic\n"Sets\n',
    });
    expect(notes.run('draft', 'p.csv').stderr).toContain('p.csv:2: A quote opens');
    return expect(notes.converse(['roadmap', '--from', 'r.yaml'])).resolves.toMatchObject({
      output: expect.stringMatching(/Error:.*Warning:/s),
    });
  });

  test('the prompt for an assistant holds a roadmap that imports', () => {
    const notes = vault({});
    const again = vault({ 'reply.md': notes.run('draft', '--prompt').stdout });
    expect(again.json('roadmap', '--from', 'reply.md', '--dry-run').counts.create).toBe(2);
  });

  test.each([
    ['a failed write', 'fail', 1, 'b.md'],
    ['a conflict', { append: 'b.md' }, 4, 'a.md'],
  ])('lets the other topics through after %s', (_name, then, exit, imported) => {
    const notes = vault({ 'r.yaml': ROADMAP, 'a.md': '', 'b.md': '' });
    notes.options.fault = { before: 'a.md', then };
    expect(notes.run('roadmap', '--from', 'r.yaml', '-y').exit).toBe(exit);
    expect(Object.keys(notes.notes()).filter((name) => notes.read(name).includes('palee_id'))).toEqual([
      imported,
    ]);
  });

  test('a dry run names the notes that have a file or a folder in their way', () => {
    const roadmap = `${ROADMAP}  - { id: T-c, title: C, path: Scans/c.md }\n`;
    const notes = vault({ 'r.yaml': roadmap, 'a.md/x.md': '', Scans: 'No folder' });
    const { exit_code, rows } = notes.json('roadmap', '--from', 'r.yaml', '--dry-run');
    expect([exit_code, rows.map(({ fate }) => fate)]).toEqual([1, ['failed', 'create', 'failed']]);
  });

  test('refuses a file beyond the limit by naming it', () => {
    const notes = vault({ 'r.yaml': ROADMAP.padEnd(16 * 1024 * 1024 + 1) });
    expect(notes.json('roadmap', '--from', 'r.yaml', '-y').error.message).toContain('16 MiB');
  });

  test("writes any title so that Obsidian's parser reads it back", () => {
    const titles = [
      'null',
      'No',
      '1e3',
      '0x1F',
      '2027-01-09',
      '- a',
      '*a',
      'a: b',
      'a #b',
      '"',
      "'",
      '\\',
      '{a}',
      '%',
      'a:',
      '😀',
    ];
    const topics = titles.map((title, place) => ({
      id: title,
      title,
      path: `${place}.md`,
      depends_on: titles.slice(0, place),
    }));
    const notes = vault({ 'r.yaml': JSON.stringify({ topics }) });
    notes.run('roadmap', '--from', 'r.yaml', '-y');
    for (const { id, title, path, depends_on } of topics) {
      expect(notes.properties(path)).toMatchObject({ palee_id: id, title, depends_on });
    }
  });
});
