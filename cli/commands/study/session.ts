// `palee session`: study sessions. Between two commands, a running session is its draft.
import { type Command, Option } from 'commander';
import type { DraftAction, SessionReceipt, SessionRow } from '../../../bridge/core';
import { printable } from '../../output';
import { Terminal, examples } from '../../terminal';
import { UsageError } from '../../usage-error';
import { TOPIC } from './scope';

interface Options {
  topic?: string;
  notes?: string;
  drafts?: DraftAction;
}

type Step = (terminal: Terminal, topic: string | undefined, options: Options) => Promise<SessionReceipt>;

const DRAFT_ACTIONS: Record<DraftAction, string> = {
  resume: 'Resume it',
  save: 'Save it as it is',
  discard: 'Discard it and its notes',
  ignore: 'Ignore it for now',
};

export function addSession(program: Command): void {
  const session = program
    .command('session')
    .description('keep notes on a sitting with one topic')
    .addHelpText(
      'after',
      examples('session start recursion', 'session draft --notes "Base case first"', 'session end'),
    );
  const addStep = (name: string, description: string, step: Step) =>
    session
      .command(name)
      .description(description)
      .argument('[topic]', TOPIC)
      .option('--topic <topic>', 'the same, as an option')
      .action(async (given: string | undefined, options: Options, command: Command) => {
        const terminal = await Terminal.open(command);
        const topic = given ?? options.topic;
        const receipt = await step(terminal, topic && terminal.pathArgument(topic), options);
        terminal.output.say(receipt.message);
        terminal.output.finish(receipt);
      });

  addStep('start', 'start a session, by default on the topic of the last', start).addOption(
    new Option('--drafts <action>', 'what to do with unfinished sessions').choices(
      Object.keys(DRAFT_ACTIONS),
    ),
  );
  addStep('draft', 'add notes to the running session', (terminal, topic, { notes = '' }) =>
    terminal.run((palee) => palee.addToSession(topic, notes)),
  ).option('--notes <text>', 'the text to add');
  addStep('end', 'end the running session', (terminal, topic, { notes = '' }) =>
    terminal.run((palee) => palee.endSession(topic, notes)),
  ).option('--notes <text>', 'last words to add');
  session
    .command('list')
    .description('list sessions, the newest first; those of one topic with all their notes')
    .argument('[topic]', TOPIC)
    .option('--topic <topic>', 'the same, as an option')
    .action(async (given: string | undefined, options: Options, command: Command) =>
      list(await Terminal.open(command), given ?? options.topic),
    );
  session
    .command('rebuild')
    .description('rebuild hot.md and index.md from the records')
    .action(async (_options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const message = await terminal.run((palee) => palee.rebuildSessionIndex());
      terminal.output.say(message);
      terminal.output.finish({ message });
    });
}

async function start(
  terminal: Terminal,
  topic: string | undefined,
  options: Options,
): Promise<SessionReceipt> {
  const opening = await terminal.run((palee) => palee.sessionOpening(topic, options.drafts));
  for (const draft of opening.drafts) {
    const action = options.drafts ?? (await askAbout(terminal, draft));
    const receipt = await terminal.run((palee) => palee.settleDraft(draft.session_id, action));
    if (action === 'resume') return receipt;
    terminal.output.say(receipt.message);
  }
  return terminal.run((palee) => palee.startSession(topic ?? opening.topic));
}

async function askAbout(terminal: Terminal, { title, detail }: SessionRow): Promise<DraftAction> {
  const message = `A session on ${title}, ${detail}, is unfinished.`;
  if (!terminal.isInteractive) {
    throw new UsageError(
      'session_running',
      message,
      'End it, or add --drafts with resume, save, discard or ignore.',
    );
  }
  const { default: select } = await import('@inquirer/select');
  const choices = Object.entries(DRAFT_ACTIONS).map(([value, name]) => ({
    name,
    value: value as DraftAction,
  }));
  return select({ message: printable(message), choices });
}

async function list(terminal: Terminal, topic?: string): Promise<void> {
  const all = await terminal.run((palee) => palee.sessions(topic && terminal.pathArgument(topic)));
  const linesOf = ({ session_id, title, detail, last_words, notes }: SessionRow) => {
    const heading = `${session_id}  ${title} (${detail})`;
    if (topic === undefined) return `${heading}  ${last_words}`.trimEnd();
    return [heading, ...notes.split('\n').map((line) => `  ${line}`.trimEnd())];
  };
  const lines = [...all.drafts, ...all.sessions].flatMap(linesOf);
  terminal.output.say(lines.length > 0 ? lines : 'There are no study sessions yet.');
  terminal.output.problems('!', all.problems);
  terminal.output.finish(all);
}
