// Study sessions. Today shows their panel, and starting one is among a topic's actions.
import { Notice } from 'obsidian';
import type { Context, Registry } from '../context';
import { runWithProgress } from '../ui/notices';
import { endSession, SESSION_ICON } from './commands';
import { openSessions } from './list-dialog';
import { saveTypedNotes } from './notes-field';

export { SESSION_ICON, startSession } from './commands';
export { openSessions };
export { SessionPanel } from './panel';

export function registerSession(context: Context, registry: Registry): void {
  registry.addCommand({
    id: 'end-session',
    name: 'End the study session',
    icon: SESSION_ICON,
    callback: () => endSession(context),
  });
  registry.addCommand({
    id: 'show-sessions',
    name: 'Show study sessions',
    icon: SESSION_ICON,
    callback: () => openSessions(context),
  });
  registry.addCommand({
    id: 'rebuild-sessions',
    name: 'Rebuild the session index',
    icon: 'refresh-cw',
    callback: async () => {
      const message = await runWithProgress(context, (palee) => palee.rebuildSessionIndex());
      if (message) new Notice(message);
    },
  });
  context.core.onStop(() => void saveTypedNotes());
}
