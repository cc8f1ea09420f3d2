// The settings tab, to which each feature adds its own group.
import { PluginSettingTab, type SettingDefinitionGroup, type SettingDefinitionItem } from 'obsidian';
import type { Settings } from '../../bridge/core';
import type PaleePlugin from '../main';

/** A control's `key` is a field of the core's `Settings`. */
export type SettingsGroup = Omit<SettingDefinitionGroup<keyof Settings>, 'type'>;

export class PaleeSettingTab extends PluginSettingTab {
  override icon = 'graduation-cap';
  private readonly featureGroups: SettingsGroup[] = [];

  constructor(private readonly owner: PaleePlugin) {
    super(owner.app, owner);
  }

  addGroup(group: SettingsGroup): void {
    this.featureGroups.push(group);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    if (!this.owner.settings.current) {
      return [{ name: 'PALEE is not running', desc: 'Its settings appear here once it has started.' }];
    }
    return this.featureGroups.map((group) => ({ type: 'group', ...group }));
  }

  override getControlValue(key: string): unknown {
    return this.owner.settings.current?.[key as keyof Settings];
  }

  override setControlValue(key: string, value: unknown): Promise<void> {
    return this.owner.settings.update({ [key]: value });
  }
}
