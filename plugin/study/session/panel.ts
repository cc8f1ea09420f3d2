// The top of Today: the running study session, those that were interrupted, or where the learner left off.
import { Component, Notice, setIcon } from 'obsidian';
import type { DraftAction, SessionDesk, SessionRow } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { addLink, openNote } from '../../ui/note-link';
import { runWithProgress } from '../../ui/notices';
import { drawProblem } from '../../ui/problems';
import { redraw } from '../../ui/redraw';
import { startSession } from '../actions';
import { addButton } from '../controls';
import { follow } from '../follow';
import { ICONS } from '../view-types';
import { DiscardDialog } from './discard-dialog';
import { NotesField, saveTypedNotes } from './notes-field';

export async function endSession(plugin: PaleePlugin): Promise<void> {
  if (!(await saveTypedNotes())) return;
  const receipt = await runWithProgress(plugin, (palee) => palee.endSession(undefined, ''));
  if (receipt) new Notice(receipt.message);
  plugin.changes.refresh();
}

export class SessionPanel extends Component {
  /** Drawn once for each session, so that typing is never disturbed. */
  private readonly runningEl: HTMLElement;
  private readonly othersEl: HTMLElement;
  private running?: { id: string; notes: NotesField; titleEl: HTMLElement };
  private update!: () => Promise<void>;

  constructor(
    private readonly plugin: PaleePlugin,
    el: HTMLElement,
  ) {
    super();
    el.addClass('palee-sessions');
    this.runningEl = el.createDiv('palee-session mod-running');
    this.othersEl = el.createDiv('palee-sessions');
  }

  override onload(): void {
    this.update = follow(this.plugin, this, {
      ask: (palee) => palee.sessionDesk(),
      draw: (desk) => {
        this.drawRunning(desk.running);
        redraw(this.othersEl, () => this.drawOthers(desk));
      },
      fail: (problem) => redraw(this.othersEl, () => drawProblem(this.plugin.app, this.othersEl, problem)),
    });
    // The terminal may have written records meanwhile, which raises no vault event.
    const readAfresh = () => {
      this.plugin.core.palee?.distrustSessions();
      void this.update();
    };
    this.registerDomEvent(this.othersEl.win, 'focus', readAfresh);
    readAfresh();
  }

  private drawRunning(session: SessionRow | null): void {
    const { plugin, runningEl } = this;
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
    this.drawLabel(runningEl, ICONS.session, `Session ${session.detail}, ${since}`);
    const titleEl = runningEl.createDiv();
    this.drawTitle(titleEl, session);
    const notes = this.addChild(new NotesField(plugin, runningEl, session.notes));
    const actionsEl = runningEl.createDiv('palee-session-actions');
    addButton(actionsEl, 'End session', () => endSession(plugin));
    actionsEl.append(notes.statusEl);
    this.running = { id: session.session_id, notes, titleEl };
  }

  private drawOthers({ running, interrupted, left_off }: SessionDesk): void {
    for (const draft of interrupted) this.drawInterrupted(draft);
    if (running || interrupted.length > 0 || !left_off) return;
    const el = this.othersEl.createDiv('palee-session mod-left-off');
    const labelEl = this.drawLabel(el, 'bookmark', 'Where you left off');
    const { path } = left_off;
    if (path) addLink(labelEl, 'Pick up', () => void startSession(this.plugin, path));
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
      draft.notes ? new DiscardDialog(this.plugin, draft, () => settle('discard')).open() : settle('discard');
    addButton(actionsEl, 'Resume', () => settle('resume'), 'palee-small mod-cta');
    addButton(actionsEl, 'Save', () => settle('save'), 'palee-small');
    addButton(actionsEl, 'Discard', discard, 'palee-small');
    addButton(actionsEl, 'Ignore', () => settle('ignore'), 'palee-small');
  }

  private async settle({ session_id }: SessionRow, action: DraftAction): Promise<void> {
    await runWithProgress(this.plugin, (palee) => palee.settleDraft(session_id, action));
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
    const el = parent.createDiv('palee-session-title');
    if (path) addLink(el, title, (event) => void openNote(this.plugin.app, path, { event }));
    else el.setText(title);
    return el;
  }
}
