// Obsidian's windows, each of which has its own document and events.
import type { Component } from 'obsidian';
import type { Context } from '../context';

/** Matches PALEE's own views, dialogs, notices and blocks. */
export const OURS = ":not(body)[class*='palee-']";

/** Keeps one component loaded for the main window and for each pop-out, while the plugin is on. */
export function inEveryWindow(
  { app: { workspace }, lifetime }: Context,
  create: (win: Window) => Component,
): void {
  const components = new Map<Window, Component>();
  const enter = (win: Window) => components.has(win) || components.set(win, lifetime.addChild(create(win)));
  enter(window);
  workspace.onLayoutReady(() => workspace.iterateAllLeaves(({ view }) => void enter(view.containerEl.win)));
  lifetime.registerEvent(workspace.on('window-open', (_, win) => enter(win)));
  lifetime.registerEvent(
    workspace.on('window-close', (_, win) => {
      const closed = components.get(win);
      if (closed) lifetime.removeChild(closed);
      components.delete(win);
    }),
  );
}
