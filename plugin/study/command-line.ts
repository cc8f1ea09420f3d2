// `next`, `plan` and `review` in Obsidian's own command line. The terminal's commands print them.
import { type CliData, type CliFlags, Platform } from 'obsidian';
import { Output } from '../../bridge/commands/output';
import { next, plan, type PlanOptions } from '../../bridge/commands/plan';
import { review } from '../../bridge/commands/review';
import type { AnyTerminal } from '../../bridge/commands/terminal';
import { CoreError, coreError, type Palee } from '../../bridge/core';
import type { Context, Registry } from '../context';

const PLAN_FLAGS: CliFlags = {
  track: { value: '<name>', description: 'Only the topics of this course or roadmap' },
  folder: { value: '<path>', description: 'Only the topics in this folder' },
  tag: { value: '<tag>', description: 'Only the topics with this tag' },
  where: { value: '<property=value>', description: 'Only those with this property or inline field' },
  'linked-from': { value: '<note>', description: 'Only those that this hub note links to' },
  minutes: { value: '<number>', description: 'Only what is worth most in this many minutes' },
  all: { description: 'Go beyond the daily limits' },
};
const REVIEW_FLAGS: CliFlags = {
  topic: { value: '<topic>', description: 'An id, a path, a [[link]] or part of a title', required: true },
  grade: {
    value: '<0-5>',
    description: '0 blank, 1 barely, 2 almost, 3 hard, 4 good, 5 easy',
    required: true,
  },
  force: { description: 'Let a pass count before the due day' },
  replace: { description: 'Replace values of your own under the names that a review writes' },
};

/** Obsidian takes one text back, and has no exit code. */
class Reply extends Output {
  text = '';

  protected print(_stream: unknown, text: string): void {
    this.text += this.text ? `\n${text}` : text;
  }
}

class CommandLine implements AnyTerminal {
  constructor(
    private readonly context: Context,
    readonly output: Output,
  ) {}

  run<T>(work: (palee: Palee) => Promise<T>): Promise<T> {
    return this.context.core.run(work);
  }

  command(template: string, ...values: string[]): string {
    return this.context.core.palee?.command(template, values) ?? '';
  }

  reviewCommand(topic: string): string {
    return `obsidian palee:review topic=${this.context.core.palee?.quoted(topic) ?? 'TOPIC'} grade=0-5`;
  }

  flag(name: string): string {
    return name;
  }

  /** A slip such as `foldr=Biology` would otherwise pass for the whole vault. Dashes mark Obsidian's own flags. */
  async refuseUnknown(given: CliData, flags: CliFlags): Promise<void> {
    const unknown = Object.keys(given).find(
      (key) => !Object.hasOwn(flags, key) && key !== 'vault' && !key.startsWith('-'),
    );
    if (unknown === undefined) return;
    // Waits for the core to start.
    await this.run(() => Promise.resolve());
    const { bindings } = this.context.core;
    const hint = `There is: ${Object.keys(flags).join(', ')}.`;
    if (bindings) throw coreError(bindings, 'usage', 'bad_request', `unknown option '${unknown}'`, hint);
  }
}

const isSet = (flag?: string) => flag === 'true';

function planOptions(given: CliData): PlanOptions {
  const { track, folder, tag, where, 'linked-from': linked_from, all, minutes } = given;
  return { scope: { track, folder, tag, where, linked_from }, all: isSet(all), minutes };
}

export function registerCommandLine(context: Context, registry: Registry): void {
  if (!Platform.isDesktopApp) return;
  const add = (
    name: string,
    description: string,
    own: CliFlags,
    act: (terminal: AnyTerminal, given: CliData) => Promise<void>,
  ) => {
    const flags = { ...own, json: { description: 'Print one JSON value, errors included' } };
    registry.registerCliHandler(`palee:${name}`, description, flags, async (given) => {
      const reply = new Reply(isSet(given.json));
      const terminal = new CommandLine(context, reply);
      try {
        await terminal.refuseUnknown(given, flags);
        await act(terminal, given);
      } catch (thrown) {
        if (!(thrown instanceof CoreError)) throw thrown;
        reply.fail(thrown.failure);
      }
      return reply.text;
    });
  };
  add('next', 'Name the one topic to study now', PLAN_FLAGS, (terminal, given) =>
    next(terminal, planOptions(given)),
  );
  add('plan', 'List what is due, ready, in progress and locked', PLAN_FLAGS, (terminal, given) =>
    plan(terminal, planOptions(given)),
  );
  add('review', 'Grade how well you recalled a topic', REVIEW_FLAGS, async (terminal, given) => {
    const { topic = '', grade = '' } = given;
    await review(terminal, { topic, grade, force: isSet(given.force), replace: isSet(given.replace) });
    // An early pass changes no note, so no event tells the views of it.
    context.changes.refresh();
  });
}
