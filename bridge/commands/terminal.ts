// What a command needs of its terminal, which is Node's or Obsidian's own command line.
import type { Palee, Recovery } from '../core';
import { type Output, problemLines } from './output';

export interface AnyTerminal {
  readonly output: Output;
  run<T>(work: (palee: Palee) => Promise<T>): Promise<T>;
  /** A `palee` command to suggest, with `values` quoted in place of the words in braces. */
  command(template: string, ...values: string[]): string;
  /** The command that grades a topic, and a flag, as they are typed here. */
  reviewCommand(topic: string): string;
  flag(name: string): string;
}

/** Comes first in every command that writes, so that its preview shows a settled vault. */
export async function recover(terminal: AnyTerminal): Promise<Recovery> {
  const recovery = await terminal.run((palee) => palee.recover(false));
  const offers = recovery.offers.map((offer) => `${offer} To recover it here: palee recover --other-devices`);
  terminal.output.warn([
    ...recovery.done,
    ...recovery.remarks.flatMap((remark) => problemLines('!', remark)),
    ...offers,
  ]);
  return recovery;
}
