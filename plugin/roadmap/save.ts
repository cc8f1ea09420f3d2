// Keeps a roadmap as a note, and opens it.
import type { App } from 'obsidian';
import type { Palee, Receipt } from '../../bridge/core';
import { openNote } from '../ui/note-link';

/** `change` is the dialog's way to make a change. */
export async function saveAsNote(
  app: App,
  change: (work: (palee: Palee) => Promise<Receipt>) => Promise<Receipt | undefined>,
  { folder, title, text }: { folder: string; title: string; text: string },
): Promise<void> {
  let path = '';
  const receipt = await change(async (palee) => {
    const saved = await palee.saveRoadmap(folder, title, text);
    path = saved.path;
    return saved.receipt;
  });
  if (receipt) await openNote(app, path);
}
