// `palee assess` and `palee know`.
import type { Command } from 'commander';
import type { AssessRequest } from '../../../bridge/core';
import { Terminal, examples } from '../../terminal';
import { TOPIC } from './scope';

export function addAssess(program: Command): void {
  program
    .command('assess')
    .description('score a topic on the four pillars; a mastery of 0.70 unlocks what needs it')
    .argument('<topic>', TOPIC)
    .option('--conceptual <score>', 'do you understand it? From 0 to 1')
    .option('--practical <score>', 'can you use it?')
    .option('--debug <score>', 'can you spot mistakes in it?')
    .option('--feynman <score>', 'can you explain it simply? Counts double')
    .option('--replace', 'replace values of your own under these names')
    .addHelpText('after', examples('assess recursion', 'assess recursion --conceptual 1 --feynman 0.75'))
    .action(async (topic: string, options: AssessRequest, command: Command) => {
      const terminal = await Terminal.open(command);
      const recovery = await terminal.recover();
      const given = { ...options, topic: terminal.pathArgument(topic) };
      const hasScore = [given.conceptual, given.practical, given.debug, given.feynman].some(
        (score) => score !== undefined,
      );
      const request = hasScore || !terminal.isInteractive ? given : await interview(terminal, given);
      if (!request) return terminal.output.say('Nothing was changed.');
      terminal.output.receipt(await terminal.run((palee) => palee.assess(request)), { recovery });
    });
}

/** Undefined if the learner keeps a value of their own that every assessment replaces. */
async function interview(terminal: Terminal, given: AssessRequest): Promise<AssessRequest | undefined> {
  const { default: select } = await import('@inquirer/select');
  const { questions, replaces } = await terminal.run((palee) => palee.previewAssessment(given));
  const request = { ...given };
  if (replaces !== null && !given.replace) {
    if (!(await terminal.ask(`${replaces} Go on?`))) return undefined;
    request.replace = true;
  }
  for (const { pillar, question, answers, score, own_value } of questions) {
    if (own_value !== null && !given.replace) {
      if (!(await terminal.ask(`Replace your own "${pillar}: ${own_value}" with a score?`))) continue;
      request.replace = true;
    }
    const choices = answers.map((answer) => ({
      name: `${answer.name}: ${answer.description}`,
      value: String(answer.score),
    }));
    request[pillar] = await select({ message: question, choices, default: String(score) });
  }
  return request;
}

export function addKnow(program: Command): void {
  program
    .command('know')
    .description('mark topics that you already know as mastered')
    .argument('<topic...>', `${TOPIC}, or a folder`)
    .addHelpText('after', examples('know recursion', 'know Python/Basics'))
    .action(async (topics: string[], _options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const recovery = await terminal.recover();
      const names = topics.map((topic) => terminal.pathArgument(topic));
      terminal.output.receipt(await terminal.run((palee) => palee.markKnown(names)), { recovery });
    });
}
