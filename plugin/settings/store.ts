// The plugin's settings. The core reads them and supplies the defaults, so the terminal sees the same.
import type { Palee, Settings } from '../../bridge/core';
import type PaleePlugin from '../main';
import { showFailure } from '../ui/notices';

export class SettingsStore {
  /** Undefined until the core runs. */
  current?: Settings;
  /** As in `data.json`, with any keys of other versions. */
  private stored: object = {};
  private readonly listeners: ((settings: Settings) => void)[] = [];

  constructor(private readonly plugin: PaleePlugin) {}

  /** Called when the settings are first read, and after each change here or on another device. */
  onChange(listener: (settings: Settings) => void): void {
    this.listeners.push(listener);
  }

  async update(change: Partial<Settings>): Promise<void> {
    const { palee } = this.plugin.core;
    if (!palee) return;
    this.stored = { ...this.stored, ...change };
    this.use(palee.useSettings(JSON.stringify(this.stored)));
    this.plugin.changes.refresh();
    await this.plugin.saveData(this.stored);
  }

  /** A file that cannot be read is reported, and the settings so far, or else the defaults, hold. */
  async load(palee: Palee): Promise<void> {
    try {
      this.use(await palee.loadSettings());
      this.stored = ((await this.plugin.loadData()) as object | null) ?? {};
    } catch (error) {
      showFailure(this.plugin, error);
      this.use(palee.useSettings(JSON.stringify(this.stored)));
    }
    this.plugin.settingTab.update();
  }

  async reload(): Promise<void> {
    if (!this.current) return;
    await this.plugin.core.run((palee) => this.load(palee));
    this.plugin.changes.refresh();
  }

  private use(settings: Settings): void {
    this.current = settings;
    for (const listener of this.listeners) listener(settings);
  }
}
