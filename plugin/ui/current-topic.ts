// The note and the topic that a command of the palette acts on.
import { FileView, View, type TFile } from 'obsidian';
import type { Context } from '../context';

/** A view of PALEE's that can have one topic in front, such as the one under review. */
export interface TopicView {
  readonly currentTopic: string | undefined;
}

function isTopicView(view: View | null): view is View & TopicView {
  return view !== null && 'currentTopic' in view;
}

/** Only a note in sight. Obsidian's active file may lie behind another tab, such as the map. */
export function currentNote({ app: { workspace } }: Context): TFile | null {
  const file = workspace.getActiveFile();
  let isInSight = workspace.getActiveViewOfType(FileView) !== null;
  workspace.iterateAllLeaves(({ view }) => {
    isInSight ||= view instanceof FileView && view.file === file && view.containerEl.isShown();
  });
  return isInSight ? file : null;
}

/** The path of the topic that the active view has in front, or else of the note in sight if that is a topic. */
export function currentTopic(context: Context): string | undefined {
  const view = context.app.workspace.getActiveViewOfType(View);
  if (isTopicView(view) && view.currentTopic !== undefined) return view.currentTopic;
  const note = currentNote(context);
  return note ? context.core.palee?.topicAt(note.path)?.path : undefined;
}
