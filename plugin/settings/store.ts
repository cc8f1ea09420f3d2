// The plugin's settings. The core reads them and supplies the defaults, so the terminal sees the same.
import type { Plugin } from 'obsidian';
import type { Palee, Problem, Settings } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { CoreLink } from '../core/link';
import type { VaultChanges } from '../vault/changes';

export class SettingsStore {
  /** Undefined until the core runs. */
  current?: Settings;
  /** Why `data.json` cannot be read, if it cannot. */
  problem?: Problem;
  private saving: Promise<unknown> = Promise.resolve();
  private readonly listeners: ((settings: Settings) => void)[] = [];
  private readonly loadListeners: (() => void)[] = [];

  constructor(
    private readonly file: Pick<Plugin, 'saveData'>,
    private readonly core: CoreLink,
    private readonly changes: VaultChanges,
    private readonly onFailure: (thrown: unknown) => void,
  ) {}

  /** Called each time `data.json` has been read. */
  onLoad(listener: () => void): void {
    this.loadListeners.push(listener);
  }

  /** Called when the settings are first read, and after each change here or on another device. */
  onChange(listener: (settings: Settings) => void): void {
    this.listeners.push(listener);
  }

  /** Rejects, and changes nothing, if the file cannot be read or saved. It may be called within `core.run`. */
  update(change: Partial<Settings>): Promise<void> {
    const saved = this.saving.then(() => this.save(change));
    this.saving = saved.catch(() => undefined);
    return saved;
  }

  /** Like `update`, but reports a failure, and has the tab show what is in force. */
  async updateOrReport(change: Partial<Settings>): Promise<void> {
    try {
      await this.update(change);
    } catch (error) {
      await this.reload();
      if (!this.problem) this.onFailure(error);
    }
  }

  /** A file that cannot be read is reported, and the settings so far hold. */
  async load(palee: Palee): Promise<void> {
    try {
      await palee.loadSettings();
      this.problem = undefined;
    } catch (error) {
      this.problem = problemOf(error);
      this.onFailure(error);
    }
    this.use(palee.settings());
    for (const listener of this.loadListeners) listener();
  }

  async reload(): Promise<void> {
    if (!this.current) return;
    await this.core.run((palee) => this.load(palee));
    this.changes.refresh();
  }

  private async save(change: Partial<Settings>): Promise<void> {
    const json = await this.core.palee?.settingsWith(JSON.stringify(change));
    if (json === undefined) return;
    await this.file.saveData(JSON.parse(json));
    const settings = this.core.palee?.useSettings(json);
    if (settings) this.use(settings);
    this.changes.refresh();
  }

  private use(settings: Settings): void {
    this.current = settings;
    for (const listener of this.listeners) listener(settings);
  }
}
