// Has the core settle interrupted changes whenever it starts, and tells the user what it did.
import { ButtonComponent, Component, Notice } from 'obsidian';
import type { Recovery } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';
import { runWithProgress, showProblems } from '../ui/notices';
import { drawProblem } from '../ui/problems';

/** More would not fit a notice, so they get a dialog. */
const MOST_REMARKS = 2;

class Recoverer extends Component {
  private isUnderWay = false;
  private isStopped = false;
  private retry?: number;
  private offer?: Notice;

  constructor(private readonly plugin: PaleePlugin) {
    super();
  }

  override onunload(): void {
    this.isStopped = true;
    window.clearTimeout(this.retry);
    this.offer?.hide();
  }

  /** Says nothing if nothing was interrupted, or if the work of another process is still going on. */
  async recoverUnasked(): Promise<void> {
    // A crash inside the recovery starts the core again, and must not start the recovery again.
    if (this.isUnderWay) return;
    this.isUnderWay = true;
    window.clearTimeout(this.retry);
    try {
      const { recovery, retry_in_millis } = await this.plugin.core.run((palee) => palee.recoverAtStart());
      if (this.isStopped) return;
      if (retry_in_millis === null) this.tell(recovery);
      else this.retry = window.setTimeout(() => void this.recoverUnasked(), retry_in_millis);
    } catch (error) {
      if (!this.isStopped) this.tellFailure(error);
    } finally {
      this.isUnderWay = false;
    }
  }

  async recoverAsked(otherDevices: boolean): Promise<void> {
    const recovery = await runWithProgress(this.plugin, (palee) => palee.recover(otherDevices));
    if (!recovery) return;
    const { done, remarks, offers } = recovery;
    if (done.length + remarks.length + offers.length === 0) new Notice('Nothing was interrupted.');
    this.tell(recovery);
    this.plugin.changes.refresh();
  }

  private tell({ done, remarks, offers }: Recovery): void {
    if (this.isStopped) return;
    if (done.length + remarks.length > 0) {
      const content = noticeOf(
        done.length > 0 ? 'PALEE has recovered' : 'PALEE left a change unfinished',
        done,
      );
      for (const remark of remarks.slice(0, MOST_REMARKS))
        drawProblem(this.plugin.app, content, remark, { severity: 'warning' });
      if (remarks.length > MOST_REMARKS)
        addAction(content, 'Show all', () => showProblems(this.plugin, done.join(' '), remarks));
      showUntilDismissed(content);
    }
    this.offer?.hide();
    if (offers.length === 0) return;
    const content = noticeOf('PALEE found an unfinished change', offers);
    const text = 'Open the vault there to finish it. Recover here only if it has stopped and has synced.';
    content.createDiv({ cls: 'palee-problem-hint', text });
    addAction(content, 'Recover here', () => this.recoverAsked(true));
    this.offer = showUntilDismissed(content);
  }

  private tellFailure(thrown: unknown): void {
    const content = noticeOf('PALEE could not finish recovering', []);
    drawProblem(this.plugin.app, content, problemOf(thrown));
    addAction(content, 'Try again', () => this.recoverAsked(false));
    showUntilDismissed(content);
  }
}

function noticeOf(heading: string, sentences: string[]): HTMLElement {
  const el = createDiv('palee-recovery');
  el.createDiv({ cls: 'palee-summary', text: heading });
  for (const text of sentences) el.createDiv({ text });
  return el;
}

/** The click goes on to the notice, which dismisses it. */
function addAction(el: HTMLElement, text: string, act: () => unknown): void {
  new ButtonComponent(el.createDiv('palee-notice-actions')).setButtonText(text).onClick(act);
}

function showUntilDismissed(el: HTMLElement): Notice {
  return new Notice(
    createFragment((fragment) => fragment.append(el)),
    0,
  );
}

export function registerRecovery(plugin: PaleePlugin): void {
  const recoverer = plugin.addChild(new Recoverer(plugin));
  plugin.core.onStart(() => void recoverer.recoverUnasked());
  plugin.addCommand({
    id: 'recover',
    name: 'Recover interrupted changes',
    icon: 'life-buoy',
    callback: () => recoverer.recoverAsked(false),
  });
}
