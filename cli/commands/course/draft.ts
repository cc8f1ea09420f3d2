import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import type { Draft } from '../../../bridge/core';
import { instantiate } from '../../../bridge/core';
import { coreModule } from '../../module';
import { Output } from '../../output';
import { type GlobalOptions, Terminal, examples } from '../../terminal';
import { type ScopeOptions, scopeOf, withPropertiesAndHubs } from '../../scope';
import { UsageError } from '../../usage-error';
import { failInFile, findFile, inFile, readPlan } from '../plan-file';
import { printRoadmap } from './print-roadmap';

interface Options extends ScopeOptions {
  supporting?: boolean;
  orderOnly?: boolean;
  title?: string;
  prompt?: boolean;
  verbose?: boolean;
}

export function addDraft(program: Command): void {
  withPropertiesAndHubs(program.command('draft'))
    .description('print a roadmap drafted from a folder, or from a plan in any form')
    .argument(
      '[source]',
      "a folder, from the vault's root, or a file with an outline, a table, CSV, a Mermaid flowchart, a canvas, " +
        'YAML or JSON; - for standard input; with --where or --linked-from, at first the vault',
    )
    .option('--order-only', 'keep the order, and lock nothing')
    .option('--title <name>', 'name the course, and the folder of its new notes')
    .option('--supporting', 'also draft overviews, and the notes that go with a lesson')
    .option('--prompt', 'print a prompt that asks any assistant for a plan')
    .option('--verbose', 'list each note that is left out, on standard error')
    .addHelpText(
      'after',
      examples(
        'draft Biology > biology.yaml',
        'draft syllabus.txt > biology.yaml',
        'roadmap --from biology.yaml',
      ),
    )
    .action(async (given: string | undefined, options: Options, command: Command) => {
      const { where, linkedFrom, prompt } = options;
      if (prompt) return printPrompt(new Output(command.optsWithGlobals<GlobalOptions>().json ?? false));
      const source =
        given ?? (where || linkedFrom ? '/' : command.error("error: missing required argument 'source'"));
      const terminal = await Terminal.open(command);

      const draft = await draftFrom(terminal, source, options);
      const leftOut = options.verbose
        ? draft.left_out.map(({ path, reason }) => `- ${path}  (${reason})`)
        : [];
      printRoadmap(terminal.output, draft, leftOut);
    });
}

async function printPrompt(output: Output): Promise<void> {
  const prompt = (await instantiate(await coreModule())).planPrompt();
  output.say(prompt.trimEnd().split('\n'));
  output.finish({ prompt });
}

async function draftFrom(terminal: Terminal, source: string, options: Options): Promise<Draft> {
  const { supporting = false, orderOnly = false, title = '' } = options;
  const request = { supporting, order_only: orderOnly, title };
  const file = source === '-' ? 0 : planFile(terminal, source);
  if (file === undefined) {
    const within = { folder: terminal.pathArgument(source), scope: scopeOf(terminal, options) };
    return terminal.run((palee) => palee.draft({ ...request, ...within }));
  }
  if (options.where || options.linkedFrom)
    throw new UsageError('bad_request', '--where and --linked-from narrow a folder, and not a plan.');
  const bytes = readPlan(terminal, file, source);
  if (file === 0) return terminal.run((palee) => palee.draftPlan(request, bytes));
  const draft = await terminal
    .run((palee) => palee.draftPlan(request, bytes, path.basename(file)))
    .catch(failInFile(source));
  return { ...draft, warnings: draft.warnings.map(inFile(source)) };
}

/** Undefined for a folder. One of the vault wins over a file of that name here. */
function planFile(terminal: Terminal, source: string): string | undefined {
  const isFolder = (place: string) => fs.existsSync(place) && fs.statSync(place).isDirectory();
  if (isFolder(path.resolve(terminal.root, source))) return undefined;
  const file = findFile(terminal, source) ?? findFile(terminal, `${source}.md`);
  return file === undefined || isFolder(file) ? undefined : file;
}
