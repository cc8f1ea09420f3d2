// The study sessions that have ended, each with its notes: all of them, or one topic's.
import type { SessionList, SessionRow } from '../../bridge/core';
import type { Context } from '../context';
import { Dialog } from '../ui/dialog';
import { addLink, namesNote } from '../ui/note-link';
import { runWithProgress } from '../ui/notices';
import { drawProblem } from '../ui/problems';
import { TopicPicker } from '../ui/topic-picker';

const PORTION = 20;

/** `topic` is a path or an id. */
export async function openSessions(context: Context, topic?: string): Promise<void> {
  const list = await runWithProgress(context, (palee) => palee.sessions(topic));
  if (list) new SessionsDialog(context, list, topic).open();
}

class SessionsDialog extends Dialog {
  constructor(context: Context, { sessions, problems }: SessionList, topic?: string) {
    const title = topic && context.core.palee?.topicAt(topic)?.title;
    super(context, title ? `Sessions on ${title}` : 'Study sessions', 'palee-session-list');
    const show = (other?: string) => this.leave(() => openSessions(context, other));
    const choose = () =>
      new TopicPicker(context, 'Choose a topic', { onChoose: ({ path }) => show(path) }).open();
    if (topic) this.addButton('All topics', () => show());
    else if (sessions.length > 0) this.addButton('One topic', choose);
    this.addMainButton('Close', () => this.close());
    for (const problem of problems) drawProblem(this.app, this.contentEl, problem);
    if (sessions.length > 0) this.drawInPortions(sessions);
    else
      this.contentEl.createDiv({
        cls: 'palee-empty',
        text: "No session has ended yet. Start one from Today, or from a topic's menu.",
      });
  }

  private drawInPortions(sessions: SessionRow[]): void {
    for (const { title, path, detail, notes } of sessions.slice(0, PORTION)) {
      const el = this.contentEl.createDiv('palee-session mod-left-off');
      namesNote(el.createDiv({ cls: 'palee-session-title', text: title }), path).createSpan({
        cls: 'palee-aside',
        text: ` · ${detail}`,
      });
      if (notes) el.createDiv({ cls: 'palee-session-notes', text: notes });
    }
    const rest = sessions.slice(PORTION);
    if (rest.length === 0) return;
    const link = addLink(this.contentEl, `Show ${Math.min(rest.length, PORTION)} earlier`, () => {
      link.remove();
      this.drawInPortions(rest);
    });
  }
}
