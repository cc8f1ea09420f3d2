import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeDemoVault } from '../../scripts/demo-vault.mjs';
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
