// Runs the built `palee` command on a temporary vault.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import YAML from 'yaml';

const BIN = fileURLToPath(new URL('../../dist/palee.cjs', import.meta.url));
const PRELOAD = new URL('./preload.js', import.meta.url).href;

/** The properties of a note, as the parser that Obsidian uses reads them. */
export function propertiesOf(text) {
  return YAML.parse(/^\uFEFF?---\r?\n([^]*?)(?<=\n)---/.exec(text)?.[1] ?? '') ?? {};
}

/** A vault with these files, in a home folder of its own. Both go when the test ends. */
export function vault(files = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'palee-test-')));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  return new TestVault(home, files);
}

class TestVault {
  constructor(home, files) {
    this.home = home;
    this.root = path.join(home, 'vault');
    /** For the next commands: `cwd`, `home`, `now` (an ISO instant), `tz`, and `fault` (see preload.js). */
    this.options = {};
    fs.mkdirSync(this.path('.obsidian'), { recursive: true });
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  path(name) {
    return path.join(this.root, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  exists(name) {
    return fs.existsSync(this.path(name));
  }

  properties(name) {
    return propertiesOf(this.read(name));
  }

  /** Every file outside PALEE's and Obsidian's own folders, as path to text. */
  notes() {
    const names = fs
      .readdirSync(this.root, { recursive: true })
      .map((name) => name.split(path.sep).join('/'));
    const isNote = (name) =>
      !/^(\.palee|\.obsidian|PALEE\/log)(\/|$)/.test(name) && fs.lstatSync(this.path(name)).isFile();
    return Object.fromEntries(names.filter(isNote).map((name) => [name, this.read(name)]));
  }

  /** With no terminal attached. Gives `exit`, `stdout`, `stderr` and both together as `output`. */
  run(...args) {
    const { status, stdout, stderr } = spawnSync(
      ...this.#launch(args, { input: '', encoding: 'utf8', maxBuffer: 1 << 28 }),
    );
    return { exit: status, stdout, stderr, output: stdout + stderr };
  }

  /** What the command prints with --json. */
  json(...args) {
    return JSON.parse(this.run(...args, '--json').stdout);
  }

  /** In the background. Gives the `child`, what it has printed so far as `output()`, and `ended`. */
  start(args, environment = {}) {
    const child = spawn(...this.#launch(args, {}, environment));
    onTestFinished(() => child.kill('SIGKILL'));
    let printed = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (printed += text));
    const output = () => stripVTControlCharacters(printed);
    return { child, output, ended: once(child, 'close').then(([exit]) => ({ exit, output: output() })) };
  }

  /** As if on a terminal. Each turn is the text to wait for and the keys to type; Enter is '\r'. */
  async converse(args, ...turns) {
    const { child, output, ended } = this.start(args, { PALEE_TEST_TTY: '1' });
    let seen = 0;
    for (const [prompt, keys] of turns) {
      const appears = () => {
        if (!output().includes(prompt, seen)) throw new Error(`No "${prompt}" in:\n${output()}`);
      };
      await vi.waitFor(appears, { timeout: 60_000 });
      seen = output().length;
      child.stdin.write(keys);
    }
    return ended.finally(() => child.stdin.destroy());
  }

  #launch(args, options, environment = {}) {
    const { cwd = this.root, home = this.home, now = '', tz = 'UTC', fault } = this.options;
    const testing = { PALEE_TEST_NOW: now, PALEE_TEST_FAULT: JSON.stringify(fault ?? null), ...environment };
    const env = { ...process.env, HOME: home, USERPROFILE: home, TZ: tz, ...testing };
    return [process.execPath, ['--import', PRELOAD, BIN, ...args.map(String)], { cwd, env, ...options }];
  }
}
