// The palette's ways to undo. Each result notice has an Undo button of its own.
import type PaleePlugin from '../../main';
import { HistoryDialog } from './history-dialog';
import { UndoDialog } from './undo-dialog';

export function registerUndo(plugin: PaleePlugin): void {
  plugin.addCommand({
    id: 'undo',
    name: 'Undo last change',
    icon: 'undo-2',
    callback: () => new UndoDialog(plugin).open(),
  });
  plugin.addCommand({
    id: 'history',
    name: 'Show history of changes',
    icon: 'history',
    callback: () => new HistoryDialog(plugin).open(),
  });
}
