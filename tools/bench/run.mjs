// The benchmark. Results go to standard error as they come, and the finished table to standard output.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { inRoot, node } from '../scripts/run.mjs';
import { readOptions } from './options.mjs';
import { failed, remarkOn, report, tableRow } from './report.mjs';
import { copyVault, notesIn, remove } from './vault/copies.mjs';
import { generateVault } from './vault/generate.mjs';

function stop(message) {
  console.error(message);
  process.exit(2);
}

const { folder, rows, notes: wanted, runs, builds } = readOptions();
if (builds) node([inRoot('esbuild.config.mjs')], { stdio: ['ignore', 2, 2] });
if (!fs.existsSync(inRoot('core/pkg/stamp'))) stop('Nothing is built yet. Leave out --no-build.');
const [build] = fs.readFileSync(inRoot('core/pkg/stamp'), 'utf8').split(' ');

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'palee-bench-')));
process.on('exit', () => remove(scratch));
const vault = path.join(scratch, 'vault');
if (folder) copyVault(folder, vault);
else generateVault(vault, wanted);
const sizes = notesIn(vault).map((note) => fs.statSync(path.join(vault, note)).size);
if (sizes.length === 0) stop(`${folder} holds no notes.`);
const setup = { vault, scratch, runs, notes: sizes.length };

// Ctrl+C reaches the row too. What was measured until then is still printed.
let isInterrupted = false;
process.on('SIGINT', () => (isInterrupted = true));

const results = [];
function note(result) {
  results.push(result);
  console.error(tableRow(result));
  if (result.remark) console.error(remarkOn(result));
}

for (const name of rows) {
  const start = Date.now();
  const row = fork(inRoot('tools/bench/one-row.mjs'), [name, JSON.stringify(setup)]).on('message', note);
  const [status, signal] = await once(row, 'close');
  if (status !== 0) note(failed(name, new Error(`it ended with ${signal ?? status}.`)));
  console.error(`(${name} took ${Math.round((Date.now() - start) / 1000)} s)`);
  if (isInterrupted) break;
}

const bytes = sizes.reduce((sum, size) => sum + size);
console.log(`\n${report(results, { ...setup, bytes, build, isGenerated: !folder })}`);
process.exitCode = results.some(({ hasFailed }) => hasFailed) ? 1 : 0;
