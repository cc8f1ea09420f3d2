// Drives the stand-in as a user would, and the disk as another program would.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { PROJECT } from './assets.js';
import { newWindow } from './browser.js';
import { matches } from './disk/faults.js';
import { diskError } from './disk/folder.js';
import { serveVault } from './server.js';
import { withDefaults } from './switches.js';
import { makeVault, readFiles, writeFiles } from './test-vault.js';

const isVisible = (path) => !/(^|\/)\./.test(path);

class Driver {
  /** Uncaught errors and `console.error` calls. */
  errors = [];
  #server;
  #temporary;

  constructor(folder, server, page) {
    Object.assign(this, { folder, page, layout: server.setup.layout, home: server.setup.home });
    this.#server = server;
    this.#temporary = [folder];
    page.on('pageerror', (error) => this.errors.push(error.stack || error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  get #machine() {
    return this.#server.machine;
  }

  // The app's life

  async start() {
    await this.page.goto(this.#server.url);
    await this.page.waitForFunction(() => window.host?.started);
  }

  /** Waits until PALEE's core has started and its index has caught up with the vault. */
  settle() {
    return this.evaluate(({ plugin }) => plugin.core.run((palee) => palee.refresh()));
  }

  /** Loads the page again, as after a crash or "Reload app". Unsaved text is lost; open tabs come back. */
  async reload() {
    if (this.#machine.isConnected) this.#machine.disconnect();
    else await this.#machine.powerOff();
    await this.start();
  }

  enablePlugin() {
    return this.page.evaluate(() => window.host.loader.enable({ byUser: true }));
  }

  /** Returns the listeners, timers and dialogs that the plugin left behind. */
  async disablePlugin() {
    await this.page.evaluate(() => window.host.loader.disable());
    await this.#roundTrip();
    return this.page.evaluate(() => window.host.stillHeld());
  }

  /** Moves the clock to an instant. It runs on from there, also after a reload. */
  async setClock(instant) {
    this.#server.setup.clockOffset = new Date(instant) - Date.now();
    await this.page.evaluate((offset) => window.host.moveClock(offset), this.#server.setup.clockOffset);
  }

  async setSwitches(switches) {
    withDefaults(switches);
    Object.assign(this.#server.setup.switches, switches);
    await this.page.evaluate((changed) => Object.assign(window.host.switches, changed), switches);
  }

  /** Runs `code({app, obsidian, plugin}, argument)` in the page. It cannot see the test's variables. */
  evaluate(code, argument) {
    const scope = '{ ...window.host, plugin: window.host.loader.plugin }';
    return this.page.evaluate(`(${code})(${scope}, ${JSON.stringify(argument)})`);
  }

  /** Removes the page errors that fit, and returns them. Any that remain fail the test. */
  takeErrors(pattern) {
    const taken = this.errors.filter((error) => pattern.test(error));
    this.errors = this.errors.filter((error) => !pattern.test(error));
    return taken;
  }

  async close() {
    await this.page.context().close();
    await this.#server.close();
    for (const folder of this.#temporary) fs.rmSync(folder, { recursive: true, force: true });
  }

  #roundTrip() {
    return this.page.evaluate(() => window.host.ping());
  }

  // What a user does and sees

  /** Turns a phone or a tablet by a quarter. */
  rotate() {
    const { width, height } = this.page.viewportSize();
    return this.page.setViewportSize({ width: height, height: width });
  }

  /** Raises the on-screen keyboard, which leaves the window's size as it is. 0 puts it away. */
  setKeyboard(height = 330) {
    return this.page.evaluate(
      (pixels) => document.documentElement.style.setProperty('--keyboard-height', `${pixels}px`),
      height,
    );
  }

  /** The top dialog or prompt. */
  get modal() {
    return this.page.locator('.modal, .prompt').last();
  }
  get editor() {
    return this.page.locator('.cm-content:visible');
  }
  get statusBar() {
    return this.page.locator('.status-bar');
  }
  view(type) {
    return this.page.locator(`.workspace-leaf-content[data-type="${type}"]`);
  }

  /** The setting's row in the top dialog. */
  setting(name) {
    const has = this.page.locator('.setting-item-name').getByText(name, { exact: true });
    return this.modal.locator('.setting-item', { has });
  }

  /** Clicks the button of that name in the top dialog. */
  click(name) {
    return this.modal.getByRole('button', { name, exact: true }).click();
  }

  /** Runs one of the plugin's commands from the palette, by its name without the prefix. */
  async command(name) {
    const listed = `${this.#server.setup.manifest.name}: ${name}`;
    await this.page.keyboard.press('Control+p');
    await this.page.getByPlaceholder('Select a command...').fill(listed);
    await this.modal.locator('.suggestion-item').getByText(listed, { exact: true }).click();
  }

  /** The names that the palette would list now. */
  commands() {
    return this.evaluate(({ app }) => app.commands.available().map(({ name }) => name));
  }

  /** Clicks the first suggestion that holds the text, in a prompt or under a field. */
  choose(text) {
    return this.page.locator('.suggestion-item', { hasText: text }).first().click();
  }

  async ribbon(title) {
    if (this.layout !== 'phone')
      return this.page.locator('.side-dock-actions').getByLabel(title, { exact: true }).click();
    await this.evaluate(({ app }) => app.workspace.frame.closeDrawers());
    await this.page.getByLabel('Ribbon menu').click();
    await this.menu(title);
  }

  async #revealRows(paths) {
    await this.evaluate(async ({ app }, wanted) => {
      const [leaf] = app.workspace.getLeavesOfType('file-explorer');
      await app.workspace.revealLeaf(leaf);
      leaf.view.showAllTypes ||= wanted.some((path) => /\.(?!md$)\w+$/.test(path));
      leaf.view.reveal(wanted);
    }, paths);
    return paths.map((path) => this.page.locator(`.nav-files-container [data-path=${JSON.stringify(path)}]`));
  }

  /** Opens the file list's menu on a path or a selection, and returns the titles in it. */
  async rightClick(...paths) {
    const rows = await this.#revealRows(paths);
    if (rows.length > 1) for (const row of rows) await row.click({ modifiers: ['Alt'] });
    await rows[0].click({ button: 'right' });
    return this.page.locator('.menu-item-title').allTextContents();
  }

  /** Clicks an item of the open menu. */
  menu(title) {
    return this.page.locator('.menu').getByText(title, { exact: true }).click();
  }

  /** Opens a note from the file list. */
  async open(path, { reading = false } = {}) {
    const [row] = await this.#revealRows([path]);
    await row.click();
    await this.page.waitForFunction(
      (wanted) => window.host.app.workspace.activeEditor?.file?.path === wanted,
      path,
    );
    await this.evaluate(
      ({ app }, mode) => app.workspace.activeEditor.setState({ mode }),
      reading ? 'preview' : 'source',
    );
  }

  /** Opens a `.base` file in a tab, and gives that tab's content. */
  async openBase(path) {
    await this.evaluate(
      ({ app }, base) => app.workspace.getLeaf().openFile(app.vault.getFileByPath(base)),
      path,
    );
    return this.view('bases');
  }

  /** Follows an `obsidian://` link from another program. */
  follow(link) {
    return this.evaluate(({ app }, followed) => app.links.follow(followed), link);
  }

  /** Runs `obsidian COMMAND WORDS`, and gives what it prints. */
  commandLine(command, ...words) {
    return this.evaluate(({ app }, typed) => app.commandLine.run(...typed), [command, words]);
  }

  activeFile() {
    return this.evaluate(({ app }) => app.workspace.getActiveFile()?.path ?? null);
  }

  /** Types at the end of the open note. The text stays unsaved for `saveDelay`. */
  async type(text) {
    await this.editor.press('Control+End');
    await this.page.keyboard.insertText(text);
  }

  async openSettings() {
    await this.page.keyboard.press('Control+,');
    await this.page.locator('.mod-settings').waitFor();
  }

  /** Waits for a notice that holds the text, and returns its locator. */
  async notice(text) {
    const notice = this.page.locator('.notice', { hasText: text }).last();
    await notice.waitFor().catch(async (cause) => {
      throw new Error(`No notice says ${text}. Shown: ${JSON.stringify(await this.notices())}`, { cause });
    });
    return notice;
  }

  notices() {
    return this.page.locator('.notice').allTextContents();
  }
  dismissNotices() {
    return this.page.locator('.notice').evaluateAll((all) => all.forEach((notice) => notice.remove()));
  }

  /** Saves `screenshots/NAME-LAYOUT.png`, and returns its path. */
  async screenshot(
    name,
    { path = join(PROJECT, 'screenshots', `${name}-${this.layout}.png`), ...options } = {},
  ) {
    await this.page.screenshot({
      path,
      animations: 'disabled',
      style: '.tooltip { display: none }',
      ...options,
    });
    return path;
  }

  // What another program does and sees

  bytes(path) {
    return fs.readFileSync(join(this.folder, path));
  }
  read(path) {
    return this.bytes(path).toString();
  }
  exists(path) {
    return fs.existsSync(join(this.folder, path));
  }

  /** Path to text, for every file outside hidden folders, apart from the study log. */
  files() {
    return readFiles(this.folder, 'utf8', (path) => isVisible(path) && !path.startsWith('PALEE/log/'));
  }

  /** A note's properties, as Obsidian's YAML parser reads them. */
  properties(path) {
    return parse(/^\uFEFF?---\r?\n((?:[^\n]*\n)*?)---/.exec(this.read(path))?.[1] ?? '') ?? {};
  }

  async #changed(...paths) {
    for (const path of paths) this.#machine.noticeOutsideChange(path);
    if (this.#machine.isConnected) await this.#roundTrip();
  }

  write(path, content) {
    writeFiles(this.folder, { [path]: content });
    return this.#changed(path);
  }

  remove(path) {
    fs.rmSync(join(this.folder, path), { recursive: true });
    return this.#changed(path);
  }

  /** Obsidian sees a deletion and a new file. For a `rename` event, use `rename`. */
  move(from, to) {
    fs.mkdirSync(dirname(join(this.folder, to)), { recursive: true });
    fs.renameSync(join(this.folder, from), join(this.folder, to));
    return this.#changed(from, to);
  }

  /** Renames inside the app. */
  rename(from, to) {
    return this.evaluate(
      ({ app }, [a, b]) => app.fileManager.renameFile(app.vault.getAbstractFileByPath(a), b),
      [from, to],
    );
  }

  /** Makes `path` a symbolic link to a new folder outside the vault, and returns that folder. */
  async linkOutside(path, files) {
    const outside = makeVault({ files });
    this.#temporary.push(outside);
    this.#machine.folder.linked.push(outside);
    fs.symlinkSync(outside, join(this.folder, path), 'junction');
    await this.#changed(path);
    return outside;
  }

  // Faults. Each takes `{method, path, nth, times}` and returns `{reached, hits, clear()}`.

  /** The plugin's disk calls so far that fit `{method, path}`. */
  calls(match = {}) {
    return this.#machine.faults.calls.filter((call) => matches(match, call));
  }

  /** The paths of the visible files that the plugin has read. */
  reads() {
    return this.calls({ method: ['read', 'process'] })
      .map(({ path }) => path)
      .filter(isVisible);
  }
  resetCalls() {
    this.#machine.faults.calls.length = 0;
  }
  clearFaults() {
    this.#machine.faults.clear();
  }

  /** Runs `act(call)` just before the call reaches the disk. */
  before(match, act) {
    return this.#machine.faults.add(match, act);
  }

  fail(match, code = 'EIO') {
    return this.before(match, ({ method, path }) => {
      throw diskError(code, `the disk refused, ${method} '${path}'`);
    });
  }

  /** The call waits until `release()`. */
  hold(match) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    return Object.assign(
      this.before(match, () => released),
      { release },
    );
  }

  /** The app's process dies before the call. Await `reached`, then `reload()`. */
  crash(match) {
    return this.before(match, () => this.#machine.powerOff());
  }

  /** Only the share `keep` of a write's bytes reaches the disk. Then the disk is full, or the app crashes. */
  cutOff(match, { keep = 0.5, crash = false } = {}) {
    return this.before({ method: ['write', 'append'], ...match }, ({ method, path, bytes }) => {
      this.#machine.folder[method](path, { bytes: bytes.subarray(0, Math.floor(bytes.length * keep)) });
      if (crash) return this.#machine.powerOff();
      throw diskError('ENOSPC', `no space left on device, write '${path}'`);
    });
  }
}

/** Starts the stand-in on a temporary vault. `docs/dev/testing.md` lists the options. */
export async function startObsidian({ settings, files, beforeStart, ...options } = {}) {
  const stored = settings && { '.obsidian/plugins/palee/data.json': JSON.stringify(settings) };
  const folder = makeVault({ folder: options.folder, files: { ...files, ...stored } });
  const server = await serveVault({ name: 'Vault', ...options, folder });
  const app = new Driver(folder, server, await newWindow(options));
  try {
    await beforeStart?.(app);
    await app.start();
  } catch (cause) {
    await app.close();
    throw new Error(`The stand-in did not start.\n${app.errors.join('\n')}`, { cause });
  }
  return app;
}
