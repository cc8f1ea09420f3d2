// The benchmark's command line.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ROWS } from './rows/index.mjs';

const USAGE = `Usage: npm run bench -- [FOLDER] [options]

  FOLDER       measure a copy of this vault, in place of a generated one
  --notes N    the notes to generate (10000)
  --rows a,b   only these: ${Object.keys(ROWS).join(', ')}
  --runs N     the runs behind each median (3)
  --no-build   measure what is in dist, in place of a new release build`;

const OPTIONS = {
  notes: { type: 'string' },
  rows: { type: 'string' },
  runs: { type: 'string', default: '3' },
  'no-build': { type: 'boolean' },
  help: { type: 'boolean' },
};

function count(name, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

function parse() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  if (positionals.length + (values.notes ? 1 : 0) > 1) throw new Error('Give either one folder or --notes.');
  // npm runs a script in the project's root, wherever it was typed.
  const folder = positionals[0] && path.resolve(process.env.INIT_CWD ?? '', positionals[0]);
  if (folder && !fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`);
  const rows = values.rows?.split(',').map((name) => name.trim()) ?? Object.keys(ROWS);
  const unknown = rows.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown !== undefined) throw new Error(`There is no row "${unknown}".`);
  return {
    folder,
    rows: [...new Set(rows)],
    notes: count('notes', values.notes ?? '10000'),
    runs: count('runs', values.runs),
    builds: !values['no-build'],
  };
}

export function readOptions() {
  try {
    return parse();
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}
