// `review`: grades a topic.
import type { ReviewRequest } from '../core';
import { diagnosisLines } from './diagnosis-lines';
import { type AnyTerminal, recover } from './terminal';

export async function review(terminal: AnyTerminal, request: ReviewRequest): Promise<void> {
  const recovery = await recover(terminal);
  const receipt = await terminal.run((palee) => palee.review(request));
  terminal.output.receipt(receipt, { recovery });
  if (!receipt.counted && !receipt.counts_toward)
    terminal.output.say(`To count it all the same, add ${terminal.flag('force')}.`);
  const assess = terminal.command('assess {TOPIC}', receipt.topic.id);
  if (receipt.offer_assessment) terminal.output.say(`Mastered it? ${assess}`);
  if (receipt.stalled) terminal.output.say([receipt.stalled.message, `  ${assess}`]);
  terminal.output.say(diagnosisLines(terminal, receipt));
}
