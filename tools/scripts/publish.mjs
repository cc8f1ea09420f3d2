// Writes a built file by renaming, so that a running test or Obsidian never reads half of it.
import fs from 'node:fs';
import path from 'node:path';

export function publish(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, content, { mode });
  fs.renameSync(`${file}.${process.pid}`, file);
}
