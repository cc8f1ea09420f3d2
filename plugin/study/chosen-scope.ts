// What Today is narrowed to. Each device remembers its own.
import { Notice, TFolder } from 'obsidian';
import type { Lapsed, Scope, ScopeEdit } from '../../bridge/core';
import type { Context } from '../context';
import { liveQuery } from '../ui/live-query';
import { runWithProgress } from '../ui/notices';

const KEY = 'palee-scope';
/** What the core has let go of the scope, and may bring back. */
const LAPSED_KEY = 'palee-scope-lapsed';
const NOTICE_MILLIS = 12_000;

export function chosenScope({ app }: Context): Scope {
  return (app.loadLocalStorage(KEY) as Scope | null) ?? {};
}

function lapsedNames({ app }: Context): Lapsed[] {
  return (app.loadLocalStorage(LAPSED_KEY) as Lapsed[] | null) ?? [];
}

export function narrowTo(context: Context, scope: Scope, lapsed: Lapsed[] = []): void {
  context.app.saveLocalStorage(LAPSED_KEY, lapsed.length > 0 ? lapsed : null);
  context.app.saveLocalStorage(KEY, scope);
  context.changes.refresh();
}

export function editChosenScope(context: Context, edit: ScopeEdit): void {
  const { palee } = context.core;
  // A rename is no choice of the learner's.
  const lapsed = 'follow' in edit ? lapsedNames(context) : [];
  if (palee) narrowTo(context, palee.editScope(chosenScope(context), edit), lapsed);
}

/** Follows a folder or a hub note that is renamed, in exams and courses too, and lets go of what has ended. */
export function registerScopeUpkeep(context: Context): void {
  context.lifetime.registerEvent(
    context.app.vault.on('rename', (file, oldPath) => {
      // The notes of a renamed folder have events of their own, which need not each read the exams.
      const oldFolder = oldPath.slice(0, Math.max(oldPath.lastIndexOf('/'), 0));
      const movedAlone = oldFolder === '' || context.app.vault.getFolderByPath(oldFolder) !== null;
      if (!(file instanceof TFolder) && !(file.name.endsWith('.md') && movedAlone)) return;
      const [from, to] = [oldPath, file.path];
      void runWithProgress(context, (palee) => palee.followFolderInExams(from, to));
      void runWithProgress(context, (palee) => palee.followRenameInCourses(from, to));
      editChosenScope(context, { follow: { from, to } });
    }),
  );
  liveQuery(context, context.lifetime, {
    ask: async (palee) => {
      const chosen = chosenScope(context);
      return { chosen, upkeep: await palee.keepScope(chosen, lapsedNames(context)) };
    },
    draw: ({ chosen, upkeep }) => {
      if (!upkeep || JSON.stringify(chosen) !== JSON.stringify(chosenScope(context))) return;
      for (const message of upkeep.messages) new Notice(message, NOTICE_MILLIS);
      narrowTo(context, upkeep.scope, upkeep.lapsed);
    },
  });
}
