// The plugin's entry point. It only registers things; the core starts once the workspace is ready.
import { Plugin } from 'obsidian';
import { registerAdopt } from './adopt';
import { CoreLink } from './core/link';
import { registerCourse } from './course';
import { registerFind } from './find';
import { registerRoadmap } from './roadmap';
import { registerSafety } from './safety';
import { registerBookkeeping } from './settings/bookkeeping';
import { SettingsStore } from './settings/store';
import { PaleeSettingTab } from './settings/tab';
import { registerStudy } from './study';
import { VaultChanges } from './vault/changes';

export default class PaleePlugin extends Plugin {
  override readonly settings: SettingsStore = new SettingsStore(this);
  readonly settingTab: PaleeSettingTab = new PaleeSettingTab(this);
  readonly core: CoreLink = this.addChild(new CoreLink(this));
  readonly changes: VaultChanges = this.addChild(new VaultChanges(this));

  override onload(): void {
    registerAdopt(this);
    registerRoadmap(this);
    registerStudy(this);
    registerCourse(this);
    registerFind(this);
    registerSafety(this);
    registerBookkeeping(this);
    this.addSettingTab(this.settingTab);
  }

  override onExternalSettingsChange(): Promise<void> {
    return this.settings.reload();
  }
}
