// Asks a person about one topic at a time, and then lets them tick and untick the result.
import { type Ask, CoreError, type PlacementRequest, type Knowing } from '../../../bridge/core';
import type { Terminal } from '../../terminal';
import { answerLines, askLines, resultLines } from './lines';

const MOVES = new Map<string, Knowing | 'back' | 'stop'>([
  ['y', 'knows'],
  ['yes', 'knows'],
  ['n', 'lacks'],
  ['no', 'lacks'],
  ['s', 'unsure'],
  ['u', 'back'],
  ['q', 'stop'],
]);
const HELP = 'y: I know it, n: not yet, s: not sure, a: show the answers, u: step back, q: stop.';

/** Gives the request with what the learner has added. */
export async function holdPlacement(terminal: Terminal, given: PlacementRequest): Promise<PlacementRequest> {
  const { output } = terminal;
  const answers = [...(given.answers ?? [])];
  const request = { ...given, answers };
  const look = () => terminal.run((palee) => palee.placement(request));
  let step = await look();
  if (step.ask) output.say(HELP);
  for (; step.ask; step = await look()) {
    output.say(['', ...askLines(step, step.ask), '']);
    const move = await moveOn(terminal, step.ask);
    if (move === 'stop') break;
    if (move === 'back') answers.pop();
    else answers.push({ topic: step.ask.id, reply: move });
  }
  return amended(terminal, request);
}

async function moveOn(terminal: Terminal, ask: Ask): Promise<Knowing | 'back' | 'stop'> {
  for (;;) {
    const reply = (await terminal.prompt('Do you know it? (y/n)')).toLowerCase();
    const move = MOVES.get(reply);
    if (move) return move;
    terminal.output.say(reply === 'a' && ask.questions.length > 0 ? answerLines(ask) : HELP);
  }
}

async function amended(terminal: Terminal, given: PlacementRequest): Promise<PlacementRequest> {
  let [request, wanted] = [given, given];
  for (;;) {
    try {
      const result = await terminal.run((palee) => palee.placementResult(wanted));
      terminal.output.say(['', ...resultLines(result)]);
      if (result.known.length + result.others.length === 0) return wanted;
      request = wanted;
    } catch (thrown) {
      if (!(thrown instanceof CoreError) || thrown.failure.problem.kind !== 'usage') throw thrown;
      terminal.output.say(thrown.message);
    }
    const reply = await terminal.prompt('+NAME ticks a topic or a folder, -NAME unticks, Enter goes on:');
    if (!reply) return request;
    const tick = { name: reply.replace(/^[+-]\s*/, ''), is_ticked: !reply.startsWith('-') };
    wanted = { ...request, ticks: [...(request.ticks ?? []), tick] };
  }
}
