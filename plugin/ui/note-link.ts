// Opening a note, a link that does so by click or keyboard, and the mark of what names a note.
import { Keymap, type App, type UserEvent } from 'obsidian';

export interface OpenOptions {
  /** Counted from 1. */
  line?: number | null;
  /** With Ctrl or Cmd held, the note opens in a new tab. */
  event?: UserEvent;
}

/** Never creates the note, as following a link would. */
export async function openNote(app: App, path: string, { line, event }: OpenOptions = {}): Promise<void> {
  const file = app.vault.getFileByPath(path);
  const eState = line ? { line: line - 1 } : undefined;
  if (file) await app.workspace.getLeaf(Keymap.isModEvent(event)).openFile(file, { active: true, eState });
}

/** Beside the tab in front, so that it stays in sight. A phone has no room for that, and opens a tab. */
export async function editNote({ vault, workspace }: App, path: string, line?: number): Promise<void> {
  const file = vault.getFileByPath(path);
  if (!file) return;
  const open = workspace.getLeavesOfType('markdown').find((leaf) => leaf.getViewState().state?.file === path);
  const eState = line ? { line: line - 1 } : undefined;
  await (open ?? workspace.getLeaf('split')).openFile(file, {
    active: true,
    state: { mode: 'source' },
    eState,
  });
}

export function canOpen(app: App, path: string): boolean {
  return app.vault.getFileByPath(path)?.extension === 'md';
}

export function addLink(
  parent: HTMLElement,
  text: string,
  onFollow: (event: UserEvent) => void,
): HTMLElement {
  const link = parent.createEl('a', { cls: 'palee-link', text, attr: { role: 'link', tabindex: 0 } });
  link.addEventListener('click', onFollow);
  link.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onFollow(event);
  });
  return link;
}

/** Gives `el` the page preview of the note at `path`. A row with `data-path` has it already. */
export function namesNote<T extends HTMLElement>(el: T, path: string | null | undefined): T {
  el.setAttr('data-note', path ?? null);
  return el;
}
