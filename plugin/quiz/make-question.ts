// "Make a question" in the editor. It is the learner's own edit, which the editor's Undo takes back.
import type { Editor } from 'obsidian';
import type { Context, Registry } from '../context';
import { addMenuItem } from '../ui/file-menu';
import { QUIZ_ICON } from './start';

const NAME = 'Make a question';

export function registerMakeQuestion(context: Context, registry: Registry): void {
  const applies = (editor: Editor) => context.core.palee !== undefined && editor.getSelection().trim() !== '';
  registry.addCommand({
    id: 'make-question',
    name: NAME,
    icon: QUIZ_ICON,
    editorCheckCallback: (checking, editor) => {
      if (!applies(editor)) return false;
      if (!checking) makeQuestion(context, editor);
      return true;
    },
  });
  context.lifetime.registerEvent(
    context.app.workspace.on('editor-menu', (menu, editor) => {
      if (applies(editor)) addMenuItem(menu, NAME, QUIZ_ICON, () => makeQuestion(context, editor));
    }),
  );
}

function makeQuestion({ core }: Context, editor: Editor): void {
  const [from, to] = [editor.getCursor('from'), editor.getCursor('to')];
  const last = Math.min(to.line + 1, editor.lineCount() - 1);
  const made = core.palee?.makeQuestion(
    editor.getRange({ line: Math.max(from.line - 1, 0), ch: 0 }, from),
    editor.getRange(from, to),
    editor.getRange(to, { line: last, ch: editor.getLine(last).length }),
  );
  if (!made) return;
  editor.replaceRange(made.text, from, to);
  editor.setCursor(editor.offsetToPos(editor.posToOffset(from) + made.cursor));
  editor.focus();
}
