// The core's plan of an adoption, with every edit made, verified and fingerprinted,
// beside npm's `yaml`. Both start from bytes in memory.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { parse, parseDocument } from 'yaml';
import { readNotes, startCore } from '../core-in-memory.mjs';
import { grouped, timesAsFast } from '../report.mjs';
import { inTurns, timed } from '../timing.mjs';

const ALL = { all: true };
const PROPERTIES = /^\uFEFF?---\r?\n((?:[^\n]*\n)*?)---\r?(?:\n|$)/;

/** What adoption gives an empty note, so that the baseline sets the same. */
async function addedProperties() {
  const { palee } = await startCore(new Map([['Note.md', Buffer.alloc(0)]]));
  const lines = await palee.adoptionLines(ALL, 'Note.md');
  return Object.entries(parse(lines.filter((line) => line !== '---').join('\n')));
}

/** From taking the lock, after which the core plans afresh, to its first write to the journal, which is refused. */
async function timePlan(notes) {
  let start, time, lock;
  const { palee, bindings } = await startCore(notes, {
    async write(file) {
      if (!lock) return void ([lock, start] = [file, performance.now()]);
      time ??= performance.now() - start;
      throw new Error('Only the plan is measured');
    },
    entries: async (folder) =>
      folder === path.posix.dirname(lock)
        ? [{ name: path.posix.basename(lock), is_folder: false, size: 0, modified: 0 }]
        : [],
    remove: async () => {},
    removeEmptyFolder: async () => {},
  });
  // As the terminal does.
  bindings.useSha256({ sha256: (bytes, digest) => digest.set(createHash('sha256').update(bytes).digest()) });
  const { id } = await palee.previewAdoption(ALL);
  const failure = await palee.adopt(id).catch((thrown) => thrown);
  if (time === undefined) throw new Error(`Nothing was planned: ${JSON.stringify(failure)}`);
  return { time, planned: palee.adoptionRows(['adopt'], 0, notes.size).length };
}

function adoptWithYaml(bytes, added) {
  const text = bytes.toString();
  const [block = '', yaml = ''] = PROPERTIES.exec(text) ?? [];
  try {
    const document = parseDocument(yaml);
    for (const [key, value] of added) if (!document.has(key)) document.set(key, value);
    return `---\n${document.toString()}---\n${text.slice(block.length)}`;
  } catch {
    // Broken properties, which the core leaves alone too.
    return text;
  }
}

export async function* planning({ vault, runs }) {
  const notes = readNotes(vault);
  const added = await addedProperties();
  let planned;
  const contenders = {
    async palee() {
      const result = await timePlan(notes);
      planned = result.planned;
      return result.time;
    },
    baseline: () => timed(() => notes.forEach((bytes) => adoptWithYaml(bytes, added))),
  };
  // Lets the engine optimise both.
  await inTurns(1, contenders);
  const times = await inTurns(runs, contenders);
  yield {
    ...timesAsFast('Planning adoption in memory', times, 'npm `yaml`: parse, set, print', 4, 10),
    remark: `${grouped(planned)} edits were made, verified and fingerprinted.`,
  };
}
