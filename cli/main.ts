// The `palee` command: registers its subcommands, and turns whatever they throw into an exit code.
import { coreModule } from './module';
import { Command, CommanderError } from 'commander';
import { type Code, CoreError, type Failure, type ProblemKind, instantiate, isFailure } from '../bridge/core';
import { errorCode } from '../bridge/processes';
import { version } from '../manifest.json';
import { addAdopt } from './commands/adopt';
import { addConfig } from './commands/config';
import { courseCommands } from './commands/course';
import { findCommands } from './commands/find';
import { addInstall } from './commands/install';
import { addMigrate } from './commands/migrate';
import { addPlacement } from './commands/placement';
import { quizCommands } from './commands/quiz';
import { addRecover } from './commands/recover';
import { addRoadmap } from './commands/roadmap';
import { studyCommands } from './commands/study';
import { addUnadopt } from './commands/unadopt';
import { addUndo } from './commands/undo';
import { addValidate } from './commands/validate';
import { Output } from './output';
import { examples } from './terminal';
import { UsageError } from './usage-error';

const program = new Command('palee')
  .description('Turn the notes of an Obsidian vault into a course.')
  .version(version)
  .option('--vault <dir>', 'the vault (default: the one around this folder, else the configured one)')
  .option('--config-folder <name>', "Obsidian's config folder, if the vault has several")
  .option('--json', 'print one JSON value, errors included, and never prompt')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .addHelpText(
    'after',
    examples('adopt Biology --dry-run', 'roadmap --from course.yaml', 'undo', 'help adopt'),
  )
  .exitOverride();

const commands = [
  addAdopt,
  addRoadmap,
  addPlacement,
  ...studyCommands,
  ...quizCommands,
  ...findCommands,
  ...courseCommands,
  addUndo,
  addUnadopt,
  addValidate,
  addMigrate,
  addRecover,
  addInstall,
  addConfig,
];
for (const add of commands) add(program);

function describe(thrown: unknown): [ProblemKind, Code, string, string?] {
  if (thrown instanceof UsageError) return ['usage', thrown.code, thrown.message, thrown.hint];
  if (thrown instanceof CommanderError) {
    const message =
      thrown.code === 'commander.help' ? 'name a command' : thrown.message.replace(/^error: /, '');
    return ['usage', 'bad_request', message.replaceAll('\n', ' '), 'Add --help to see what is possible.'];
  }
  if (thrown instanceof Error && thrown.name === 'ExitPromptError')
    return ['cancelled', 'cancelled', 'Cancelled.'];
  return ['io', 'unexpected', thrown instanceof Error ? thrown.message : String(thrown)];
}

async function failureOf(thrown: unknown): Promise<Failure> {
  if (thrown instanceof CoreError) return thrown.failure;
  return isFailure(thrown) ? thrown : (await instantiate(await coreModule())).failure(...describe(thrown));
}

async function main(): Promise<void> {
  // A trap in the core is thrown from a task of its own, and its call never settles.
  const crash = new Promise((_, reject) => process.on('uncaughtException', reject));
  try {
    await Promise.race([program.parseAsync(), crash]);
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return;
    new Output(process.argv.includes('--json')).fail(await failureOf(thrown));
  }
}

/** Left to itself, Node would first wait for wasm that is still being optimised. */
async function exitOncePrinted(): Promise<void> {
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((done) => stream.write('', done));
  process.exit();
}

// A reader such as `head` may leave early. That is no reason to stop in the middle of a change.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

// A disk serves flushes that arrive together in one go.
process.env.UV_THREADPOOL_SIZE ??= '32';

void main()
  .catch((error: unknown) => {
    process.stderr.write(`Error: PALEE's core could not start: ${String(error)}\n`);
    process.exitCode = 5;
  })
  .finally(exitOncePrinted);
