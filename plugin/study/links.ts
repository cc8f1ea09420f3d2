// `obsidian://palee` links. They open Today, a quiz or a topic, and change nothing.
import { Notice, type ObsidianProtocolData } from 'obsidian';
import type { Context, Registry } from '../context';
import { quizMe } from '../quiz';
import { openNote } from '../ui/note-link';
import { runWithProgress, showFailure } from '../ui/notices';
import { addTopicCommand } from '../ui/topic-actions';
import { openToday } from './actions';

const ACTION = 'palee';

async function follow(context: Context, query: ObsidianProtocolData): Promise<void> {
  const target = await runWithProgress(context, (palee) => palee.followLink(JSON.stringify(query)));
  if (!target) return;
  // The core starts only once the layout is ready, so there is a workspace to open it in.
  switch (target.opens) {
    case 'today':
      return openToday(context, target.scope ?? undefined);
    case 'quiz':
      return quizMe(context, target.subject);
    case 'topic':
      return openNote(context.app, target.path);
  }
}

/** By its id, so that the link outlives a new name or place. */
async function copyLink({ app, core }: Context, path: string): Promise<void> {
  const topic = core.palee?.topicAt(path);
  if (!topic) return;
  const [vault, id] = [app.vault.getName(), topic.id].map(encodeURIComponent);
  try {
    await navigator.clipboard.writeText(`obsidian://${ACTION}?vault=${vault}&topic=${id}`);
    new Notice(`Copied a link to ${topic.title}.`);
  } catch (error) {
    showFailure(app, error);
  }
}

export function registerLinks(context: Context, registry: Registry): void {
  registry.registerObsidianProtocolHandler(ACTION, (query) => follow(context, query));
  addTopicCommand(context, registry, {
    id: 'copy-topic-link',
    name: 'Copy link to current topic',
    icon: 'link',
    run: copyLink,
  });
}
