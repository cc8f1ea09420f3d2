// "Why am I stuck?", outside a round.
import type { StuckReport } from '../../../bridge/core';
import type { Context } from '../../context';
import { Dialog } from '../../ui/dialog';
import { runWithProgress } from '../../ui/notices';
import { study } from '../actions';
import { detourName, drawFindings, headingOf } from './diagnosis';

/** `topic` is a path or an id. */
export async function openDiagnosis(context: Context, topic: string): Promise<void> {
  const report = await runWithProgress(context, (palee) => palee.whyStuck(topic));
  if (report) new DiagnosisDialog(context, report).open();
}

export class DiagnosisDialog extends Dialog {
  constructor(context: Context, report: StuckReport) {
    super(context, headingOf(report));
    const { diagnosis, detour } = report;
    this.contentEl.createDiv({ text: diagnosis ?? '' });
    drawFindings(context, this.contentEl, report, () => this.closeNow());
    this.addButton('Close', () => this.close());
    if (detour.length > 0)
      this.addMainButton(detourName(report), () => this.leave(() => study(context, { detour })));
  }
}
