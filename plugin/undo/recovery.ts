// Has the core settle interrupted changes whenever it starts, and tells the user what it did.
import { ButtonComponent, Component, Notice } from 'obsidian';
import type { Recovery } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { Context, Registry } from '../context';
import { runWithProgress, showProblems } from '../ui/notices';
import { drawProblem } from '../ui/problems';

/** More would not fit a notice, so they get a dialog. */
const MAX_REMARKS = 2;

class RecoveryRunner extends Component {
  private isUnderWay = false;
  private isStopped = false;
  private retry?: number;
  private offer?: Notice;

  constructor(private readonly context: Context) {
    super();
  }

  override onunload(): void {
    this.isStopped = true;
    window.clearTimeout(this.retry);
    this.offer?.hide();
  }

  /** Says nothing if nothing was interrupted, or if the work of another process is still going on. */
  async recoverAtStart(): Promise<void> {
    // A crash inside the recovery starts the core again, and must not start the recovery again.
    if (this.isUnderWay) return;
    this.isUnderWay = true;
    window.clearTimeout(this.retry);
    try {
      const { recovery, retry_in_millis } = await this.context.core.run((palee) => palee.recoverAtStart());
      if (this.isStopped) return;
      if (retry_in_millis === null) this.showRecovery(recovery);
      else this.retry = window.setTimeout(() => void this.recoverAtStart(), retry_in_millis);
    } catch (error) {
      if (!this.isStopped) this.showRecoveryFailure(error);
    } finally {
      this.isUnderWay = false;
    }
  }

  async recoverOnRequest(otherDevices: boolean): Promise<void> {
    const recovery = await runWithProgress(this.context, (palee) => palee.recover(otherDevices));
    if (!recovery) return;
    if (recovery.all_clear) new Notice(recovery.all_clear);
    this.showRecovery(recovery);
    this.context.changes.refresh();
  }

  private showRecovery({ summary, done, remarks, offers }: Recovery): void {
    if (this.isStopped) return;
    if (summary) {
      const content = noticeOf(summary, done);
      for (const remark of remarks.slice(0, MAX_REMARKS))
        drawProblem(this.context.app, content, remark, { severity: 'warning' });
      if (remarks.length > MAX_REMARKS)
        addAction(content, 'Show all', () => showProblems(this.context, done.join(' '), remarks));
      showUntilDismissed(content);
    }
    this.offer?.hide();
    if (offers.length === 0) return;
    const content = noticeOf('PALEE found an unfinished change', offers);
    const text = 'Open the vault there to finish it. Recover here only if it has stopped and has synced.';
    content.createDiv({ cls: 'palee-problem-hint', text });
    addAction(content, 'Recover here', () => this.recoverOnRequest(true));
    this.offer = showUntilDismissed(content);
  }

  private showRecoveryFailure(thrown: unknown): void {
    const content = noticeOf('PALEE could not finish recovering', []);
    drawProblem(this.context.app, content, problemOf(thrown));
    addAction(content, 'Try again', () => this.recoverOnRequest(false));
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

export function registerRecovery(context: Context, registry: Registry): void {
  const runner = context.lifetime.addChild(new RecoveryRunner(context));
  context.core.onStart(() => void runner.recoverAtStart());
  registry.addCommand({
    id: 'recover',
    name: 'Recover interrupted changes',
    icon: 'life-buoy',
    callback: () => runner.recoverOnRequest(false),
  });
}
