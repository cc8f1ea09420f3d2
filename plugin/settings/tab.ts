// The settings tab, to which each feature adds its own group.
import {
  PluginSettingTab,
  type Plugin,
  type SettingDefinitionGroup,
  type SettingDefinitionItem,
} from 'obsidian';
import type { Settings } from '../../bridge/core';
import type { SettingsStore } from './store';

/** A control's `key` is a field of the core's `Settings`. */
export type SettingsGroup = Omit<SettingDefinitionGroup<keyof Settings>, 'type'>;

export class PaleeSettingTab extends PluginSettingTab {
  override icon = 'graduation-cap';
  private readonly featureGroups: SettingsGroup[] = [];

  constructor(
    plugin: Plugin,
    private readonly store: SettingsStore,
  ) {
    super(plugin.app, plugin);
    store.onLoad(() => this.update());
  }

  addGroup(group: SettingsGroup): void {
    this.featureGroups.push(group);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    if (!this.store.current) {
      return [{ name: 'PALEE is not running', desc: 'Its settings appear here once it has started.' }];
    }
    if (this.store.problem) {
      const { path, message, hint } = this.store.problem;
      return [
        { name: message, desc: [path && `The file is ${path}.`, hint].filter(Boolean).join(' ') },
        { name: 'Read the settings again', action: () => void this.store.reload() },
      ];
    }
    return this.featureGroups.map((group) => ({ type: 'group', ...group }));
  }

  override getControlValue(key: string): unknown {
    return this.store.current?.[key as keyof Settings];
  }

  override setControlValue(key: string, value: unknown): Promise<void> {
    return this.store.updateOrReport({ [key]: value });
  }
}
