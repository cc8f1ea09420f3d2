// Registers recovery and the palette's ways to undo and redo. Each result notice has a button of its own.
import type { Context, Registry } from '../context';
import { HistoryDialog } from './history-dialog';
import { registerRecovery } from './recovery';
import { UndoDialog } from './undo-dialog';

export function registerUndo(context: Context, registry: Registry): void {
  registerRecovery(context, registry);
  registry.addCommand({
    id: 'undo',
    name: 'Undo last change',
    icon: 'undo-2',
    callback: () => new UndoDialog(context).open(),
  });
  registry.addCommand({
    id: 'redo',
    name: 'Redo last undone change',
    icon: 'redo-2',
    callback: () => new UndoDialog(context, { direction: 'redo' }).open(),
  });
  registry.addCommand({
    id: 'history',
    name: 'Show history of changes',
    icon: 'history',
    callback: () => new HistoryDialog(context).open(),
  });
}
