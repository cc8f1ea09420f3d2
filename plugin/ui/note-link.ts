// Opening a note, and a link that does so by click or keyboard.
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
