// The study loop in the terminal.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { forgetfulLog } from '../fixtures/forgetful-log.js';
import { vault } from './palee.js';

const topic = (id, title, lines = '') =>
  `---\npalee_id: ${id}\npalee_schema: 1\ntitle: ${title}\n${lines}---\n`;

function course() {
  const course = vault({
    'Maths/sets.md': topic('T-sets', 'Sets', 'palee_tracks: [Algebra]\n'),
    'Maths/groups.md': topic('T-groups', 'Groups', 'palee_tracks: [Algebra]\ndepends_on: [T-sets]\n'),
    'History/rome.md': topic('T-rome', 'Rome', 'tags: [exam]\nrepetition: 1\ndue_at: 2026-12-29\n'),
  });
  course.options.now = '2027-01-01T12:00:00Z';
  return course;
}

const ids = (rows) => rows.map(({ id }) => id);

describe('the plan', () => {
  test('names what is due, ready and locked, for a person and for a program', () => {
    const palee = course();
    const { stdout } = palee.run('plan');
    expect(stdout).toContain('Due\n  Rome [T-rome]: 3 days overdue, recall ~78%\n');
    expect(stdout).toContain('Groups [T-groups]: needs Sets, 0.00 of 0.70');
    expect(palee.json('plan')).toMatchObject({
      reviews_due: [{ id: 'T-rome', title: 'Rome', path: 'History/rome.md' }],
      ready_to_learn: [{ id: 'T-sets' }],
      in_progress: [{ id: 'T-rome' }],
      blocked: [{ id: 'T-groups', start_with: { id: 'T-sets' } }],
    });
  });

  test('is narrowed by track, folder or tag', () => {
    const palee = course();
    expect(palee.json('next', '--track', 'algebra').next.id).toBe('T-sets');
    expect(palee.run('plan', '--course', 'Algebr').stderr).toContain('Did you mean "Algebra"?');
    expect(palee.json('next', '--folder', palee.path('Maths')).next.id).toBe('T-sets');
    expect(palee.json('dashboard', '--tag', 'exam').overall.topics).toBe(1);
    expect(palee.run('plan', '--track', 'Algebr')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('Did you mean "Algebra"?'),
    });
  });

  test("keeps to the plugin's daily limits unless asked for all", () => {
    const palee = course();
    palee.write('.obsidian/plugins/palee/data.json', '{"newPerDay": 0}');
    expect(palee.json('plan').ready_to_learn).toEqual([]);
    expect(ids(palee.json('plan', '--all').ready_to_learn)).toEqual(['T-sets']);
  });

  test('of an empty vault says how to begin', () => {
    const palee = vault();
    expect(palee.run('next').stdout).toContain('Adopt some notes');
    expect(palee.json('progress')).toMatchObject({ ok: true, overall: { topics: 0, mastery: 0 } });
  });
});

describe('reviewing and assessing', () => {
  test('a good review leads to an assessment, which unlocks', async () => {
    const palee = course();
    expect(palee.run('review', 'sets', 4).stdout).toContain('palee assess T-sets');
    const mostly = '\x1b[B\x1b[B\x1b[B\r';
    const turns = ['understand it', 'use it', 'spot mistakes', 'explain it'].map((asked) => [asked, mostly]);
    const { output } = await palee.converse(['assess', 'sets'], ...turns);
    expect(output).toContain('Sets is mastered, at 0.75. Unlocked: Groups.');
    expect(palee.run('progress').stdout).toContain('Algebra: 1 of 2');
  });

  test('agreeing to replace one value of your own does not give up another', async () => {
    const palee = vault({ 'lab.md': topic('T-lab', 'Lab', 'debug: see lab 3\ntopic_mastery: high\n') });
    const before = palee.notes();
    const answers = ['understand it', 'use it', 'see lab 3', 'spot mistakes', 'explain it'].map((asked) => [
      asked,
      asked === 'see lab 3' ? 'y\r' : '\r',
    ]);
    expect((await palee.converse(['assess', 'lab'], ['topic_mastery: high', 'n\r'])).exit).toBe(0);
    expect(palee.notes()).toEqual(before);
    await palee.converse(['assess', 'lab'], ['topic_mastery: high', 'y\r'], ...answers);
    expect(palee.properties('lab.md')).toMatchObject({ debug: 0, topic_mastery: 0 });
  });

  test("a review falls on the learner's day", () => {
    const palee = course();
    palee.options.tz = 'Pacific/Kiritimati';
    expect(palee.json('review', 'Maths/sets.md', 3)).toMatchObject({ counted: true, due_at: '2027-01-03' });
  });

  test.each([
    'review sets -1',
    'review sets',
    'review ro 4',
    'assess sets',
    'assess sets --debug high',
    'know nothing',
  ])('"%s" exits 2 and writes nothing', (command) => {
    const palee = course();
    const before = palee.notes();
    expect(palee.run(...command.split(' ')).exit).toBe(2);
    expect([palee.notes(), palee.exists('PALEE')]).toEqual([before, false]);
  });

  test('a topic is paused and resumed, and a folder is marked as known', () => {
    const palee = course();
    palee.run('pause', 'rome');
    expect(palee.json('plan')).toMatchObject({ reviews_due: [], paused: [{ id: 'T-rome' }] });
    palee.run('resume', 'rome');
    expect(palee.run('know', 'Maths').stdout).toContain('Marked 2 topics as known.');
    expect(palee.json('plan')).toMatchObject({ reviews_due: [{ id: 'T-rome' }], blocked: [] });
  });
});

describe('memory', () => {
  test('an exam is set, warns in next, is changed in part, and is removed', () => {
    const palee = course();
    for (const bad of [
      ['--on', 'soon'],
      ['--on', '2027-02-01', '--minutes', '0'],
      ['--on', '2027-02-01', '--tag', 'x'],
      [],
    ])
      expect(palee.run('exam', 'set', 'Final', ...bad).exit).toBe(2);
    expect(palee.exists('PALEE')).toBe(false);
    palee.run('exam', 'set', 'My final', '--on', '2027-01-02', '--folder', 'Maths', '--minutes', '1');
    expect(palee.run('next').stdout).toMatch(
      /^Sets \(for My final\)[^]*Not on track.*palee exam set 'My final' --minutes 3\n/,
    );
    expect(palee.json('exam', 'set', 'my final', '--minutes', '3').exam).toMatchObject({
      on: '2027-01-02',
      topics: 2,
      on_track: true,
    });
    expect(palee.run('progress').stdout).toMatch(/2027-01-01 ·+█ 2027-01-02/);
    palee.run('exam', 'remove', 'My final');
    expect(palee.run('exam', 'list').stdout).toBe('No exam is set.\n');
  });

  test('a stalled course, a few minutes and one topic are told in words', () => {
    const palee = course();
    expect(palee.run('plan', '--minutes', '1').stdout).toContain(
      '1 review. About 1 min. 1 new topic waits, about 2 min.',
    );
    palee.run('review', 'sets', '3');
    expect(palee.run('next').stdout).toContain(
      'To go on, assess Sets: it holds back Groups.\n  palee assess T-sets\n',
    );
    expect(palee.run('progress', '--topic', 'sets').stdout).toContain(
      '2027-01-01  3 Hard, first reading, next in 1 day',
    );
    expect(palee.run('progress', '--topic', 'sets', '--tag', 'exam').exit).toBe(2);
  });

  test('with FSRS and a long log, a grade is followed by a fit, once', () => {
    const palee = course();
    palee.write('.obsidian/plugins/palee/data.json', '{"scheduler": "fsrs"}');
    palee.write('PALEE/log/log-2026.md', forgetfulLog());
    expect(palee.run('review', 'sets', '4').stdout).toContain('FSRS now follows your own memory');
    expect(palee.run('review', 'rome', '4').stdout).not.toContain('FSRS');
  });
});

describe('sessions', () => {
  test('one is started, drafted and ended, and the plan opens with it', () => {
    const palee = course();
    const { session_id: draft } = palee.json('session', 'start', 'sets').session;
    palee.run('session', 'draft', '--notes', 'Unions');
    expect(palee.properties(`.palee/sessions/${draft}.md`)).toMatchObject({
      status: 'draft',
      ended_at: null,
    });
    palee.options.now = '2027-01-01T12:40:00Z';
    const { session_id: id } = palee.json('session', 'end', '--notes', 'Next: maps').session;
    expect(palee.properties(`.palee/sessions/${id}.md`)).toEqual({
      palee_schema: 1,
      session_id: id,
      topic_id: 'T-sets',
      started_at: expect.stringMatching(/^2027-01-01T12:0.*Z$/),
      ended_at: expect.stringMatching(/^2027-01-01T12:4.*Z$/),
      status: 'completed',
    });
    expect(palee.json('session', 'list')).toMatchObject({
      drafts: [],
      sessions: [{ notes: 'Unions\nNext: maps' }],
    });
    expect(palee.run('plan').stdout).toMatch(/^You left off at Sets \(today, \d+ min\)\. Next: maps\n/);
    expect(palee.run('validate', '--strict').exit).toBe(0);
  });

  test('an unfinished one must be settled before the next starts', async () => {
    const palee = course();
    palee.run('session', 'draft', 'sets', '--notes', 'Half done');
    expect(palee.run('session', 'start', 'rome')).toMatchObject({ exit: 2 });
    expect(palee.run('session', 'start', 'no such', '--drafts', 'discard').exit).toBe(2);
    await palee.converse(['session', 'start', 'rome'], ['is unfinished', '\x1b[B\r']);
    expect(palee.json('session', 'list')).toMatchObject({
      sessions: [{ topic_id: 'T-sets', notes: 'Half done' }],
      drafts: [{ topic_id: 'T-rome' }],
    });
  });

  test('no record is written through a link that leaves the vault', () => {
    const palee = course();
    const outside = `${palee.home}/outside`;
    fs.mkdirSync(outside);
    fs.mkdirSync(palee.path('.palee'));
    fs.symlinkSync(outside, palee.path('.palee/sessions'), 'junction');
    expect(palee.run('session', 'start', 'sets').stderr).toContain('leaves the vault');
    expect(fs.readdirSync(outside)).toEqual([]);
  });
});
