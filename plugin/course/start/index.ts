// Starting a course: choose one, tick its notes, see it on the map, and confirm once.
import type { Context } from '../../context';
import { ChooseDialog } from './choose-dialog';
import { NotesDialog } from './notes-dialog';

const WELCOMED = 'palee-welcomed';

/** With the name of a started course, goes straight to its new notes. */
export function startCourse(context: Context, name?: string): void {
  if (name === undefined) new ChooseDialog(context).open();
  else new NotesDialog(context, { name }).open();
}

export function startCourseIn(context: Context, folder: string): void {
  new NotesDialog(context, { scope: { folder } }).open();
}

/** Once on each device, and not in a vault that has topics. */
export async function welcome(context: Context): Promise<void> {
  if (context.app.loadLocalStorage(WELCOMED)) return;
  // A core that does not start says so itself.
  const topics = await context.core.run((palee) => palee.refresh()).catch(() => undefined);
  if (topics !== 0) return;
  context.app.saveLocalStorage(WELCOMED, true);
  startCourse(context);
}
