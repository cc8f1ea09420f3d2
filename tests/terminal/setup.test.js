import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeDemoVault } from '../../tools/scripts/demo-vault.mjs';
import { vault } from './palee.js';

test('the vault is the given one, else the surrounding one, else the configured one', () => {
  const notes = vault({
    'deep/a.md': '---\npalee_id: T-a\npalee_schema: 1\n---\n',
    '../.palee/config.json': '{"model": "m"}',
  });
  notes.options.cwd = notes.path('deep');
  expect(notes.json('migrate').schema_v1).toBe(1);

  notes.options.cwd = notes.home;
  expect([notes.run('migrate').exit, notes.run('migrate', '--vault', 'nowhere').exit]).toEqual([2, 2]);
  expect(notes.json('migrate', '--vault', 'vault').schema_v1).toBe(1);
  notes.run('config', 'set-vault', 'vault');
  expect(JSON.parse(notes.read('../.palee/config.json'))).toEqual({ model: 'm', vaultPath: notes.root });
  expect(notes.json('migrate').schema_v1).toBe(1);
});

test('a broken config file is refused, not replaced', () => {
  const notes = vault({ '../.palee/config.json': '{"model": ' });
  expect([notes.run('config', 'set-vault', '.').exit, notes.read('../.palee/config.json')]).toEqual([
    2,
    '{"model": ',
  ]);
});

test('install copies the plugin and keeps its settings', () => {
  const notes = vault({
    '.obsidian/plugins/palee/data.json': '{}',
    '.obsidian/plugins/palee/main.js': 'old',
  });
  const { folder } = notes.json('install');
  expect(fs.readdirSync(folder).sort()).toEqual(['data.json', 'main.js', 'manifest.json', 'styles.css']);
  expect(fs.readFileSync(path.join(folder, 'main.js')).equals(fs.readFileSync('dist/plugin/main.js'))).toBe(
    true,
  );
});

test('every command has examples in its help', () => {
  const notes = vault();
  const listed = notes.run('--help').stdout.split('Commands:')[1].split('Examples:')[0];
  const commands = listed.match(/(?<=^ {2})[a-z-]+/gm).filter((name) => name !== 'help');
  expect(commands).toEqual(expect.arrayContaining(['adopt', 'roadmap', 'migrate']));
  for (const name of commands) expect(notes.run(name, '--help').stdout).toContain(`\n  palee ${name}`);
});

test('the demo vault is sound, and making it again loses nothing', () => {
  const notes = vault();
  fs.rmSync(notes.root, { recursive: true });
  makeDemoVault(notes.root, { quiet: true });
  expect(notes.json('validate', '--strict')).toMatchObject({ ok: true, topics: 8 });

  notes.run('undo', '-y');
  notes.write('Start here.md', 'Mine');
  const before = notes.notes();
  makeDemoVault(notes.root, { quiet: true });
  expect(notes.notes()).toEqual(before);
});

test('a config folder of another name is found, or can be named', () => {
  const config = (name) => ({ [`${name}/app.json`]: '{}', [`${name}/core-plugins.json`]: '{}' });
  const notes = vault({
    ...config('.desktop'),
    '.desktop/plugins/palee/data.json': '{"newPerDay": 0}',
    '.other-tool/app.json': '{}',
    'a.md': '---\npalee_id: T-a\npalee_schema: 1\n---\n',
  });
  fs.rmSync(notes.path('.obsidian'), { recursive: true });
  expect(notes.json('install').folder).toBe(notes.path('.desktop/plugins/palee'));
  expect(notes.json('plan').ready_to_learn).toEqual([]);

  for (const [name, text] of Object.entries(config('.a-phone'))) notes.write(name, text);
  expect(notes.json('plan').ready_to_learn).toEqual([]);
  expect(notes.run('install').stdout).toContain('--config-folder .a-phone');
  expect(notes.exists('.a-phone/plugins')).toBe(false);
  expect(notes.json('install', '--config-folder', '.a-phone/').folder).toBe(
    notes.path('.a-phone/plugins/palee'),
  );
  expect(notes.json('plan', '--config-folder', '.a-phone').ready_to_learn).toHaveLength(1);
  for (const name of ['.typo', '..', '.', ''])
    expect(notes.run('install', '--config-folder', name).exit).toBe(2);
  expect([notes.exists('.obsidian'), notes.exists('.typo')]).toEqual([false, false]);
});

test('help and the version compile no wasm', () => {
  const spy = 'data:text/javascript,WebAssembly.compile = () => process.exit(9)';
  const exit = (...args) => spawnSync(process.execPath, ['--import', spy, 'dist/palee.cjs', ...args]).status;
  expect([exit('--help'), exit('help', 'plan'), exit('plan', '-h'), exit('--version')]).toEqual([0, 0, 0, 0]);
  expect(exit('plan', '--vault', vault().root)).toBe(9);
});

test("Node's SHA-256 gives the fingerprints of short and long notes alike", () => {
  const files = { 'short.md': '# Short\n', 'long.md': `# Long\n${'é and more. '.repeat(500)}` };
  const notes = vault(files);
  notes.run('adopt', '--all', '-y');
  const history = fs
    .readdirSync(notes.path('.palee/history'))
    .map((name) => notes.read(`.palee/history/${name}`));
  for (const text of Object.values(files))
    expect(history.join()).toContain(createHash('sha256').update(text).digest('hex'));
});

test('a folder of a scope that starts with a dot is from the current folder', () => {
  const notes = vault({ 'deep/a.md': '', 'other/b.md': '' });
  notes.run('adopt', '--all', '-y');
  notes.options.cwd = notes.path('deep');
  const paths = (folder) => notes.json('plan', '--folder', folder).ready_to_learn.map(({ path }) => path);
  expect(['.', '../other', 'other'].map(paths)).toEqual([['deep/a.md'], ['other/b.md'], ['other/b.md']]);
});

test('the prompt for a plan needs no vault', () => {
  const notes = vault();
  notes.options.cwd = notes.home;
  expect(notes.json('draft', '--prompt').prompt).toContain('plan');
});

test('a trap in the core is reported like any failure', () => {
  const trap = `data:text/javascript,Date.prototype.getTimezoneOffset = () => { throw new WebAssembly.RuntimeError('trap') }`;
  const args = ['--import', trap, 'dist/palee.cjs', 'plan', '--json', '--vault', vault().root];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).error.code]).toEqual([5, 'unexpected']);
});
