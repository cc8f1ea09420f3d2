// What a feature is given in place of the plugin, and the wiring between those parts.
import { Component, type App, type Plugin } from 'obsidian';
import type { TopicState } from '../bridge/core';
import { CoreLink } from './core/link';
import { SettingsStore } from './settings/store';
import type { SettingsGroup } from './settings/tab';
import { VaultChanges } from './vault/changes';
import { desktopOf } from './vault/desktop';
import { describeHost } from './vault/host';
import { VaultPort } from './vault/port';

export interface Context {
  readonly app: App;
  readonly core: CoreLink;
  readonly changes: VaultChanges;
  readonly settings: SettingsStore;
  /** Loaded while the plugin is on. Listeners, timers and children registered on it end with the plugin. */
  readonly lifetime: Component;
  /** Everything that can be done with one topic, in the order of the menus. */
  readonly topicActions: readonly TopicAction[];
  /** Opens the flow that starts a course, or with a name offers that course's new notes. */
  readonly startCourse: (name?: string) => void;
}

/** What a feature can add to Obsidian while the plugin loads. */
export interface Registry extends Pick<
  Plugin,
  | 'addCommand'
  | 'addRibbonIcon'
  | 'addStatusBarItem'
  | 'registerBasesView'
  | 'registerCliHandler'
  | 'registerHoverLinkSource'
  | 'registerMarkdownCodeBlockProcessor'
  | 'registerObsidianProtocolHandler'
  | 'registerView'
> {
  addSettings(group: SettingsGroup): void;
}

/** One entry gives a command in the palette, and an item in the menus of a note, Today, the map and Find. */
export interface TopicAction {
  /** The command's id. Users' hotkeys refer to it, so it never changes. */
  id: string;
  name: string;
  icon: string;
  /** The name in the palette, if it is not `name`. */
  commandName?: string;
  /** With no topic in sight, the command opens a picker with this prompt. Without one, it is hidden then. */
  pickerPrompt?: string;
  /** A button of its own on the map's panel, highlighted for a topic in the state `mainFor`. */
  button?: { text: string; mainFor?: TopicState };
  /** Without it, the action applies to every topic. */
  appliesTo?: (context: Context, path: string) => boolean;
  run: (context: Context, path: string) => unknown;
}

/** `onFailure` gets what goes wrong while no feature is waiting, such as a core that does not start. */
export function createContext(
  plugin: Plugin,
  { topicActions, startCourse }: Pick<Context, 'topicActions' | 'startCourse'>,
  onFailure: (thrown: unknown) => void,
): Context {
  const { app } = plugin;
  const core: CoreLink = new CoreLink(app.workspace, {
    connect: () => {
      const desktop = desktopOf(app);
      return { host: describeHost(app, desktop), port: new VaultPort(app, desktop) };
    },
    prepare: (palee) => settings.load(palee),
    onReady: () => changes.refresh(),
    onFailure,
  });
  const changes = new VaultChanges(app, core);
  const settings = new SettingsStore(plugin, core, changes, onFailure);
  const lifetime = new Component();
  // Children unload in reverse, so the features end while the core can still save for them.
  for (const child of [core, changes, lifetime]) plugin.addChild(child);
  return { app, core, changes, settings, lifetime, topicActions, startCourse };
}

export function createRegistry(plugin: Plugin, addSettings: Registry['addSettings']): Registry {
  return {
    addCommand: plugin.addCommand.bind(plugin),
    addRibbonIcon: plugin.addRibbonIcon.bind(plugin),
    addStatusBarItem: plugin.addStatusBarItem.bind(plugin),
    registerBasesView: plugin.registerBasesView.bind(plugin),
    // Not bound at once: only the desktop app has a command line.
    registerCliHandler: (...handler) => plugin.registerCliHandler(...handler),
    registerObsidianProtocolHandler: plugin.registerObsidianProtocolHandler.bind(plugin),
    registerHoverLinkSource: plugin.registerHoverLinkSource.bind(plugin),
    registerView: plugin.registerView.bind(plugin),
    registerMarkdownCodeBlockProcessor: plugin.registerMarkdownCodeBlockProcessor.bind(plugin),
    addSettings,
  };
}
