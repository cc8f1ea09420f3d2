// The least that Node must do for a job on a vault: `node baseline.cjs stat|read|rewrite VAULT`.
// CommonJS, like the terminal command, since a module takes longer to start.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- CommonJS has no other way.
const fs = require('node:fs');

const FLUSHES_AT_ONCE = 250;
const ADDED = Buffer.from('---\npalee_id: T-0\n---\n');

function notesIn(root) {
  const notes = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) folders.push(`${folder}/${entry.name}`);
      else if (/\.md$/i.test(entry.name)) notes.push(`${folder}/${entry.name}`);
    }
  }
  return notes;
}

function flush(path) {
  const file = fs.openSync(path, 'r+');
  return new Promise((resolve, reject) => {
    fs.fsync(file, (error) => (error ? reject(error) : resolve(fs.closeSync(file))));
  });
}

async function rewrite(notes) {
  const contents = notes.map((note) => fs.readFileSync(note));
  notes.forEach((note, at) => fs.writeFileSync(note, Buffer.concat([ADDED, contents[at]])));
  for (let at = 0; at < notes.length; at += FLUSHES_AT_ONCE)
    await Promise.all(notes.slice(at, at + FLUSHES_AT_ONCE).map(flush));
}

const jobs = {
  stat: (notes) => notes.forEach((note) => fs.statSync(note)),
  read: (notes) => notes.forEach((note) => fs.readFileSync(note)),
  rewrite,
};
const [job, root] = process.argv.slice(2);
jobs[job](notesIn(root));
