// Open editors, whose text reaches the disk only a while after it is typed.
import { MarkdownView, type App } from 'obsidian';

/** An editor drops the byte order mark and turns line ends into LF. */
function asEdited(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

function editorsOf(app: App): MarkdownView[] {
  const views = app.workspace.getLeavesOfType('markdown').map(({ view }) => view);
  return views.filter((view) => view instanceof MarkdownView);
}

/** Only those with new text, since saving any other could rewrite its line ends. */
export async function saveEditors(app: App): Promise<void> {
  for (const editor of editorsOf(app)) {
    const onDisk = editor.file && (await app.vault.cachedRead(editor.file).catch(() => null));
    if (onDisk !== null && asEdited(onDisk) !== asEdited(editor.getViewData())) await editor.save();
  }
}

/** Whether an editor of the note holds text that is none of the `known` ones. */
export function hasUnsavedText(app: App, path: string, known: string[]): boolean {
  const isUnknown = (buffer: string) => known.every((text) => asEdited(text) !== asEdited(buffer));
  return editorsOf(app).some((editor) => editor.file?.path === path && isUnknown(editor.getViewData()));
}
