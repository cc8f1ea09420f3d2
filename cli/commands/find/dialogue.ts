// Walks down the knowledge tree with a person, who confirms or rejects at every layer.
import { CoreError, type Layer, type Reply } from '../../../bridge/core';
import { problemLines } from '../../output';
import type { Terminal } from '../../terminal';
import { type Choice, choicesOf, layerLines, noMatchLines, topicLines } from './lines';

/** The folder to go on in, or the end of the dialogue. */
type Step = { folder: string } | 'done';

type Answer = Reply & { text: string };

export class Dialogue {
  /** The folders that `back` returns to. */
  private readonly visited: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly query: string,
  ) {}

  async hold(start: string): Promise<void> {
    let step: Step = { folder: start };
    while (step !== 'done') step = await this.visit(step.folder);
  }

  private async visit(folder: string): Promise<Step> {
    this.visited.push(folder);
    const layer = await this.terminal.run((palee) => palee.find(this.query, folder));
    const choices = choicesOf(layer);
    this.terminal.output.say('');
    return choices.length > 0 ? this.offer(layer, choices) : this.offerPath(layer);
  }

  private async offer(layer: Layer, choices: Choice[]): Promise<Step> {
    const { output } = this.terminal;
    const back = this.visited.length > 1 ? ', "back"' : '';
    output.say([...layerLines(layer, choices), '']);
    output.say(`Type a number to confirm, "more" to drill deeper, "none"${back}, or the path of a folder.`);
    for (;;) {
      const answer = await this.ask('Which topic are you looking for?');
      if (answer.kind === 'none') return this.offerPath(layer);
      const step = await this.follow(answer, layer, choices);
      if (step) return step;
    }
  }

  /** Undefined if the answer leads nowhere, and has to be asked for again. */
  private async follow(answer: Answer, layer: Layer, choices: Choice[]): Promise<Step | undefined> {
    if (answer.kind === 'more') return this.drill(answer.number, layer, choices);
    if (answer.kind !== 'number' && answer.kind !== 'blank') return this.jump(answer, layer);
    const choice = this.numbered(numberIn(answer), choices);
    if (choice?.group === 'notes') {
      const { path, summary } = choice.found;
      this.terminal.output.say(['', `Note located: ${path}`, ...(summary ? ['', `> ${summary}`] : [])]);
      return 'done';
    }
    return choice && this.confirm(choice.found.path);
  }

  private async drill(number: number | null, { offer }: Layer, choices: Choice[]): Promise<Step | undefined> {
    const folders = choices.filter(({ group }) => group !== 'notes');
    if (folders.every(({ group }) => group === 'here'))
      return void this.terminal.output.say('There is no folder to drill into.');
    const obvious = offer.obvious === null ? null : offer.obvious + 1;
    const choice = this.numbered(
      number ?? obvious ?? numberIn(await this.ask('Drill into which number?')),
      folders,
    );
    return choice && { folder: choice.found.path };
  }

  private numbered(number: number, choices: Choice[]): Choice | undefined {
    const choice = choices[number - 1];
    if (!choice) this.terminal.output.say(`Type a number from 1 to ${choices.length}.`);
    return choice;
  }

  private async jump(answer: Answer, layer: Layer): Promise<Step | undefined> {
    if (answer.kind === 'back' && this.visited.length > 1) {
      return { folder: this.visited.splice(-2)[0] ?? '' };
    }
    try {
      const path = this.terminal.pathArgument(answer.text);
      return { folder: await this.terminal.run((palee) => palee.folderAt(path, layer.folder)) };
    } catch (thrown) {
      if (!(thrown instanceof CoreError) || thrown.failure.problem.kind !== 'usage') throw thrown;
      return void this.terminal.output.say(problemLines('!', thrown.failure.problem));
    }
  }

  /** After no match, or "none". The folder that the person went into may itself be the topic. */
  private async offerPath(layer: Layer): Promise<Step> {
    const { output } = this.terminal;
    const here = layer.folder ? ` "here" confirms ${layer.folder}/.` : '';
    while (layer.can_go_on) {
      output.say(`No match at this level.${here}`);
      const answer = await this.ask('Path of a folder to go on in (Enter to stop):');
      if (answer.kind === 'blank' || answer.kind === 'none') break;
      const step =
        here && answer.kind === 'here' ? await this.confirm(layer.folder) : await this.jump(answer, layer);
      if (step) return step;
    }
    output.say(noMatchLines(this.terminal, layer));
    return 'done';
  }

  private async confirm(folder: string): Promise<Step> {
    const topic = await this.terminal.run((palee) => palee.topicFolder(folder));
    this.terminal.output.say(['', ...topicLines(topic)]);
    return 'done';
  }

  private async ask(question: string): Promise<Answer> {
    const text = await this.terminal.prompt(question);
    return { ...(await this.terminal.run((palee) => Promise.resolve(palee.readReply(text)))), text };
  }
}

/** No choice has the number 0. */
function numberIn(reply: Reply): number {
  return reply.kind === 'number' ? reply.number : 0;
}
