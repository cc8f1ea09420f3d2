// The stand-in's vault behaves as Obsidian's is documented or reported to.
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openObsidian } from './index.js';
import { samplePlugin } from './sample-plugin.js';
import { makeVault, readFiles, writeFiles } from './test-vault.js';

const BOM = '\uFEFF';
const open = (files, options) => openObsidian({ plugin: samplePlugin, files, ...options });

/** Calls `app.vault.ROUTE`, and gives the result or the error's message. `{file}` stands for a TFile. */
const call = (app, route, ...args) =>
  app.evaluate(
    async ({ app: { vault } }, [names, values]) => {
      const owner = names.length > 1 ? vault.adapter : vault;
      const resolved = values.map((value) => (value.file ? vault.getAbstractFileByPath(value.file) : value));
      return owner[names.at(-1)](...resolved).then(
        (result) => result?.path ?? result,
        (error) => `threw ${error.message}`,
      );
    },
    [route.split('.'), args],
  );

const appendInProcess = (app) =>
  app.evaluate(({ app: { vault } }) => vault.process(vault.getFileByPath('a.md'), (text) => `${text}!`));

describe('reading and writing', () => {
  test('the byte order mark is dropped by read, and kept by the adapter and in the size', async () => {
    const app = await open({ 'a.md': `${BOM}a\r\n` });
    expect(await call(app, 'read', { file: 'a.md' })).toBe('a\r\n');
    expect(await call(app, 'adapter.read', 'a.md')).toBe(`${BOM}a\r\n`);
    expect(await call(app, 'adapter.stat', 'a.md')).toMatchObject({ type: 'file', size: 6 });
  });

  test.each([
    [{}, `${BOM}a!`, `${BOM}a!`],
    [{ processGetsBom: false }, 'a!', 'a!'],
    [{ processGetsBom: false, processRestoresBom: true }, 'a!', `${BOM}a!`],
  ])('process and the mark under %o', async (switches, returned, onDisk) => {
    const app = await open({ 'a.md': `${BOM}a` }, { switches });
    expect(await appendInProcess(app)).toBe(returned);
    expect(app.read('a.md')).toBe(onDisk);
  });

  test('modify fires before a write resolves, and the metadata cache follows later', async () => {
    const app = await open({ 'a.md': '---\nn: 1\n---\n' });
    const cached = () => app.evaluate(({ app }) => app.metadataCache.getCache('a.md')?.frontmatter.n);
    await expect.poll(cached).toBe(1);
    const order = await app.evaluate(async ({ app: { vault, metadataCache } }) => {
      const [file, seen] = [vault.getFileByPath('a.md'), []];
      vault.on('modify', () => seen.push('modify'));
      await vault.process(file, (text) => text);
      await vault
        .process(file, () => {
          throw new Error('no');
        })
        .catch(() => seen.push('threw'));
      await vault.process(file, (text) => text.replace('1', '2'));
      return [...seen, metadataCache.getFileCache(file).frontmatter.n];
    });
    expect(order).toEqual(['threw', 'modify', 1]);
    await expect.poll(cached).toBe(2);
  });

  test('creating and renaming refuse an existing target and a missing parent', async () => {
    const app = await open({ 'a.md': 'a', 'f/b.md': 'b' });
    expect(await call(app, 'create', 'a.md', '')).toBe('threw File already exists.');
    expect(await call(app, 'createFolder', 'f')).toBe('threw Folder already exists.');
    expect(await call(app, 'create', 'new/c.md', '')).toMatch('threw ENOENT');
    expect(await call(app, 'rename', { file: 'a.md' }, 'f/b.md')).toBe(
      'threw Destination file already exists!',
    );
    expect(await call(app, 'create', 'f/c.md', 'c')).toBe('f/c.md');
    await app.rename('f', 'g');
    expect(await call(app, 'read', { file: 'g/c.md' })).toBe('c');
    expect(app.files()).toEqual({ 'a.md': 'a', 'g/b.md': 'b', 'g/c.md': 'c' });
  });

  test('rmdir takes only an empty folder, or none at all, unless it is recursive', async () => {
    const app = await open({ 'full/a.md': '' }, { switches: { rmdirNeedsRecursive: false } });
    await call(app, 'createFolder', 'empty');
    expect(await call(app, 'adapter.rmdir', 'full', false)).toMatch('threw ENOTEMPTY');
    await app.setSwitches({ rmdirNeedsRecursive: true });
    expect(await call(app, 'adapter.rmdir', 'empty', false)).toMatch('threw EISDIR');
    await call(app, 'adapter.rmdir', 'full', true);
    expect([app.exists('empty'), app.exists('full')]).toEqual([true, false]);
  });

  test('the switches change stat, mkdir and letter case', async () => {
    const app = await open({ 'Note.md': '' });
    expect(await call(app, 'adapter.stat', 'none')).toBeNull();
    expect(await call(app, 'adapter.mkdir', 'x/y')).toBeUndefined();
    await app.setSwitches({
      statThrows: true,
      mkdirRecursive: false,
      mkdirRepeatable: false,
      caseInsensitive: true,
    });
    expect(await call(app, 'adapter.stat', 'none')).toMatch('threw ENOENT');
    expect(await call(app, 'adapter.mkdir', 'p/q')).toMatch('threw ENOENT');
    expect(await call(app, 'adapter.mkdir', 'x')).toMatch('threw EEXIST');
    expect(await app.evaluate(({ app }) => app.vault.getFileByPath('note.md'))).toBeNull();
    expect(await call(app, 'create', 'note.md', '')).toBe('threw File already exists.');
    expect(await call(app, 'adapter.exists', 'note.md', true)).toBe(false);
  });
});

describe('what the vault sees', () => {
  const paths = (app) =>
    app.evaluate(({ app }) =>
      app.vault
        .getFiles()
        .map(({ path }) => path)
        .sort(),
    );

  test('create fires for each file before the layout is ready, but never in a hidden folder', async () => {
    const app = await open({ 'a.yaml': '', '.hidden/b.md': 'b' });
    expect(await app.evaluate(({ plugin }) => plugin.created)).toEqual([['a.yaml', false]]);
    expect(await call(app, 'adapter.list', '.hidden')).toEqual({ files: ['.hidden/b.md'], folders: [] });
  });

  test('changes by other programs are noticed', async () => {
    const app = await open({ 'a.md': '', 'f/b.md': '' });
    writeFiles(app.folder, { 'new/deep/c.md': '' });
    rmSync(join(app.folder, 'f'), { recursive: true });
    await expect.poll(() => paths(app)).toEqual(['a.md', 'new/deep/c.md']);
  });

  test('only a link that the test made leads out of the folder', async () => {
    const app = await open({});
    const other = makeVault({});
    onTestFinished(() => rmSync(other, { recursive: true }));
    symlinkSync(other, join(app.folder, 'stray'), 'junction');
    expect(await call(app, 'adapter.write', 'stray/a.md', '')).toMatch('leaves the vault');
    expect(await call(app, 'adapter.write', `../${other.split(/[\\/]/).pop()}/a.md`, '')).toMatch(
      'leaves the vault',
    );
    expect(readFiles(other)).toEqual({});

    const outside = await app.linkOutside('shared', { 'a.md': '' });
    expect(await paths(app)).toEqual(['shared/a.md']);
    const real = await app.evaluate(({ app }) =>
      window.require('fs').promises.realpath(app.vault.adapter.getFullPath('shared')),
    );
    expect(real).toBe(outside.replaceAll('\\', '/'));
  });

  test('a phone has no Node', async () => {
    const app = await open({}, { layout: 'phone' });
    const facts = ({ app, obsidian }) => [
      typeof window.require,
      app.vault.adapter instanceof obsidian.FileSystemAdapter,
    ];
    expect(await app.evaluate(facts)).toEqual(['undefined', false]);
  });
});

describe('faults', () => {
  test('the nth matching call fails, and calls are counted', async () => {
    const app = await open({ 'a.md': 'a' });
    app.fail({ method: 'read', path: /\.md$/, nth: 2 }, 'EACCES');
    const read = () => call(app, 'adapter.read', 'a.md');
    expect([await read(), await read(), await read()]).toEqual(['a', expect.stringMatching('EACCES'), 'a']);
    expect(app.reads()).toEqual(['a.md', 'a.md', 'a.md']);
  });

  test('another program can write while a call is held', async () => {
    const app = await open({ 'a.md': 'a' });
    const held = app.hold({ method: 'process' });
    const writing = appendInProcess(app);
    await held.reached;
    await app.write('a.md', 'theirs');
    held.release();
    expect(await writing).toBe('theirs!');
  });

  test('a crash cuts a note off and ends the process', async () => {
    const app = await open({ 'a.md': 'abc' });
    const pid = await app.evaluate(() => window.require('process').pid);
    expect(process.kill(pid, 0)).toBe(true);
    const crash = app.cutOff({ path: 'a.md' }, { crash: true });
    appendInProcess(app).catch(() => {});
    await crash.reached;
    await app.reload();
    expect(app.read('a.md')).toBe('ab');
    await expect(app.evaluate((_, dead) => window.process.kill(dead, 0), pid)).rejects.toThrow('ESRCH');
  });
});
