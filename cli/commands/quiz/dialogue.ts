// Asks a person a quiz, one question at a time.
import {
  type AskedQuestion,
  CoreError,
  type QuizMove,
  type QuizPage,
  type QuizRequest,
} from '../../../bridge/core';
import { markdownLines } from '../../output';
import type { Terminal } from '../../terminal';

type Replies = Record<string, QuizMove>;

const ANY_TIME: Replies = { s: 'skip', x: 'set_aside', u: 'undo', q: 'end' };
const VERDICTS: Replies = { y: 'right', yes: 'right', n: 'wrong', no: 'wrong' };

export async function holdQuiz(terminal: Terminal, request: QuizRequest): Promise<void> {
  const { output } = terminal;
  await terminal.recover();
  await terminal.run((palee) => palee.startQuiz(request));
  const look = () => terminal.run((palee) => palee.quizPage());
  let page = await look();
  if (page?.question) output.say('At any prompt: s skips, x sets aside, u undoes, q ends.');
  while (page) {
    const { turn, question } = page;
    const move = await (question ? ask(terminal, question) : conclude(terminal, page));
    if (!move) return;
    try {
      const receipt = await terminal.run((palee) => palee.moveInQuiz(turn, move));
      output.problems('!', receipt?.problems ?? []);
    } catch (thrown) {
      if (!(thrown instanceof CoreError) || thrown.failure.problem.code !== 'bad_request') throw thrown;
      output.say(thrown.message);
    }
    page = await look();
  }
}

async function ask(terminal: Terminal, question: AskedQuestion): Promise<QuizMove> {
  const { output } = terminal;
  const { path, line, detail, text, answer, options, verdict } = question;
  const numbered = (number: number, option: string) => markdownLines(option, `  ${number + 1}. `);
  if (verdict) {
    output.say(verdict.is_right ? 'Right.' : 'Not quite. It is:');
    if (!verdict.is_right)
      output.say(options.flatMap((it, number) => (it.is_right ? numbered(number, it.text) : [])));
    if (answer) output.say(['', ...markdownLines(answer)]);
    return 'move_on';
  }
  output.say(['', `${detail} · ${path}:${line}`, '', ...markdownLines(text), '']);
  if (options.length > 0) {
    output.say([...options.flatMap((option, number) => numbered(number, option.text)), '']);
    return insist(
      terminal,
      question.has_several_right ? 'Which numbers are right?' : 'Which number?',
      (reply) => {
        const chosen = terminal.core.bindings.optionsNamed(reply);
        return chosen && { choose: [...chosen] };
      },
    );
  }
  const instead = lookUp(ANY_TIME, await prompt(terminal, 'Answer it, then press Enter:'));
  if (instead) return instead;
  output.say(['', ...markdownLines(answer || '(The note has no answer to this yet.)'), '']);
  return insist(terminal, 'Were you right? (y/n)', (reply) => lookUp(VERDICTS, reply));
}

/** Undefined if the quiz is over. */
async function conclude(terminal: Terminal, { result, last_move }: QuizPage): Promise<QuizMove | undefined> {
  const { output } = terminal;
  const { summary, remark, reread, has_more, problems } = result;
  output.say(['', `${summary}. ${remark}`]);
  output.problems('!', problems);
  if (reread.length > 0)
    output.say(['To reread:', ...reread.map(({ path, line, excerpt }) => `  ${path}:${line}  ${excerpt}`)]);
  const offers = [
    reread.length > 0 && 'd drills the missed',
    has_more && 'm asks more',
    last_move && 'u undoes',
  ];
  if (!offers.some(Boolean)) return undefined;
  const reply = await prompt(terminal, `${[...offers.filter(Boolean), 'Enter ends'].join(', ')}:`);
  return lookUp({ d: 'ask_missed', m: 'ask_more', u: 'undo' }, reply);
}

async function insist(
  terminal: Terminal,
  message: string,
  read: (reply: string) => QuizMove | undefined,
): Promise<QuizMove> {
  for (;;) {
    const reply = await prompt(terminal, message);
    const move = read(reply) ?? lookUp(ANY_TIME, reply);
    if (move) return move;
    terminal.output.say('That is no answer here. s skips, and q ends the quiz.');
  }
}

function lookUp(replies: Replies, reply: string): QuizMove | undefined {
  return Object.hasOwn(replies, reply) ? replies[reply] : undefined;
}

async function prompt(terminal: Terminal, message: string): Promise<string> {
  return (await terminal.prompt(message)).toLowerCase();
}
