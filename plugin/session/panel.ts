// The top of Today: the running study session, those that were interrupted, or where the learner left off.
import { Component, setIcon } from 'obsidian';
import type { DraftAction, SessionOverview, SessionRow } from '../../bridge/core';
import type { Context } from '../context';
import { addLink, namesNote, openNote } from '../ui/note-link';
import { runWithProgress } from '../ui/notices';
import { drawProblem } from '../ui/problems';
import { redraw } from '../ui/redraw';
import { addButton } from '../ui/controls';
import { liveQuery } from '../ui/live-query';
import { endSession, onSessionStart, SESSION_ICON, startSession } from './commands';
import { DiscardDialog } from './discard-dialog';
import { openSessions } from './list-dialog';
import { NotesField } from './notes-field';

export class SessionPanel extends Component {
  /** Drawn once for each session, so that typing is never disturbed. */
  private readonly runningEl: HTMLElement;
  private readonly othersEl: HTMLElement;
  private running?: { id: string; notes: NotesField; titleEl: HTMLElement };
  /** A session has started whose field is not drawn yet. */
  private wantsFocus = false;
  private update!: () => Promise<void>;

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
  ) {
    super();
    this.runningEl = parent.createDiv('palee-session mod-running');
    this.othersEl = parent.createDiv('palee-sessions');
  }

  override onload(): void {
    this.update = liveQuery(this.context, this, {
      ask: (palee) => palee.sessionOverview(),
      draw: (sessions) => {
        this.drawRunning(sessions.running);
        redraw(this.othersEl, () => this.drawOthers(sessions));
      },
      fail: (problem) => redraw(this.othersEl, () => drawProblem(this.context.app, this.othersEl, problem)),
    });
    // The terminal may have written records meanwhile, which raises no vault event.
    const readAfresh = () => {
      this.context.core.palee?.forgetSessionRecords();
      void this.update();
    };
    this.registerDomEvent(this.othersEl.win, 'focus', readAfresh);
    onSessionStart(this, () => {
      this.wantsFocus = !this.running;
      this.running?.notes.focus();
    });
    readAfresh();
  }

  private drawRunning(session: SessionRow | null): void {
    const { context, runningEl } = this;
    if (session && this.running?.id === session.session_id) {
      this.running.titleEl.empty();
      this.drawTitle(this.running.titleEl, session);
      return;
    }
    if (this.running) this.removeChild(this.running.notes);
    this.running = undefined;
    runningEl.empty();
    if (!session) return;
    const since = new Date(session.started_at).toLocaleTimeString(undefined, { timeStyle: 'short' });
    this.drawLabel(runningEl, SESSION_ICON, `Session ${session.detail}, ${since}`);
    const titleEl = runningEl.createDiv();
    this.drawTitle(titleEl, session);
    const notes = this.addChild(new NotesField(context, runningEl, session.notes));
    const actionsEl = runningEl.createDiv('palee-session-actions');
    addButton(actionsEl, 'End session', () => this.end());
    actionsEl.append(notes.statusEl);
    this.running = { id: session.session_id, notes, titleEl };
    if (this.wantsFocus) notes.focus();
    this.wantsFocus = false;
  }

  /** The button stays busy until it is gone. */
  private async end(): Promise<void> {
    await endSession(this.context);
    await this.update();
  }

  private drawOthers({ running, interrupted, left_off }: SessionOverview): void {
    for (const draft of interrupted) this.drawInterrupted(draft);
    if (running || interrupted.length > 0 || !left_off) return;
    const el = this.othersEl.createDiv('palee-session mod-left-off');
    const labelEl = this.drawLabel(el, 'bookmark', 'Where you left off');
    const { path } = left_off;
    addLink(labelEl, 'All', () => void openSessions(this.context)).setAttr(
      'aria-label',
      'Show all study sessions',
    );
    if (path) addLink(labelEl, 'Pick up', () => void startSession(this.context, path));
    this.drawTitle(el, left_off).createSpan({ cls: 'palee-aside', text: ` · ${left_off.detail}` });
    el.createDiv({ cls: 'palee-session-words', text: left_off.last_words });
  }

  private drawInterrupted(draft: SessionRow): void {
    const el = this.othersEl.createDiv('palee-session mod-interrupted');
    this.drawLabel(el, 'circle-pause', `Unfinished session, ${draft.detail}`);
    this.drawTitle(el, draft);
    el.createDiv({ cls: 'palee-session-words', text: draft.last_words });
    const actionsEl = el.createDiv('palee-session-actions');
    const settle = (action: DraftAction) => this.settle(draft, action);
    const discard = () =>
      draft.notes
        ? new DiscardDialog(this.context, draft, () => settle('discard')).open()
        : settle('discard');
    addButton(actionsEl, 'Resume', () => settle('resume'), 'palee-small mod-cta');
    addButton(actionsEl, 'Save', () => settle('save'), 'palee-small');
    addButton(actionsEl, 'Discard', discard, 'palee-small');
    addButton(actionsEl, 'Ignore', () => settle('ignore'), 'palee-small');
  }

  private async settle({ session_id }: SessionRow, action: DraftAction): Promise<void> {
    await runWithProgress(this.context, (palee) => palee.settleDraft(session_id, action));
    await this.update();
    if (action === 'resume') this.running?.notes.focus();
  }

  private drawLabel(parent: HTMLElement, icon: string, text: string): HTMLElement {
    const el = parent.createDiv('palee-session-label');
    setIcon(el.createSpan(), icon);
    el.createSpan({ text });
    return el;
  }

  private drawTitle(parent: HTMLElement, { title, path }: SessionRow): HTMLElement {
    const el = namesNote(parent.createDiv('palee-session-title'), path);
    if (path) addLink(el, title, (event) => void openNote(this.context.app, path, { event }));
    else el.setText(title);
    return el;
  }
}
