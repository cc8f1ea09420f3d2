// What Today is narrowed to. Each device remembers its own.
import { Notice, TFolder } from 'obsidian';
import type { Scope } from '../../bridge/core';
import type PaleePlugin from '../main';
import { follow } from './follow';

const KEY = 'palee-scope';
const CONGRATULATION_MILLIS = 12_000;

export function chosenScope({ app }: PaleePlugin): Scope {
  return (app.loadLocalStorage(KEY) as Scope | null) ?? {};
}

export function narrowTo(plugin: PaleePlugin, scope: Scope): void {
  plugin.app.saveLocalStorage(KEY, scope);
  plugin.changes.refresh();
}

/** Follows a folder that is renamed, and ends a goal that is reached. */
export function registerScopeUpkeep(plugin: PaleePlugin): void {
  plugin.registerEvent(
    plugin.app.vault.on('rename', (file, oldPath) => {
      const scope = chosenScope(plugin);
      if (!(file instanceof TFolder) || !scope.folder || !`${scope.folder}/`.startsWith(`${oldPath}/`))
        return;
      narrowTo(plugin, { ...scope, folder: file.path + scope.folder.slice(oldPath.length) });
    }),
  );
  follow(plugin, plugin, {
    ask: async (palee) => {
      const { goal } = chosenScope(plugin);
      return goal === undefined ? null : (await palee.today({ scope: { goal }, counts_only: true })).goal;
    },
    draw: (goal) => {
      if (!goal?.is_reached) return;
      new Notice(goal.message, CONGRATULATION_MILLIS);
      narrowTo(plugin, { ...chosenScope(plugin), goal: undefined });
    },
  });
}
