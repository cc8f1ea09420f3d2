// Lists a vault, and makes the copies that the rows may change.
import fs from 'node:fs';
import path from 'node:path';

/** Paths from the root, with `/`. Hidden files, packages and symbolic links are left out. */
export function filesIn(root) {
  const files = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile()) files.push(folder + entry.name);
    }
  }
  return files;
}

export const notesIn = (root) => filesIn(root).filter((file) => /\.md$/i.test(file));

/** By content, so that the copy is writable even if the source is not. */
export function copyVault(from, to) {
  const files = filesIn(from);
  for (const folder of new Set(['', ...files.map(path.dirname)]))
    fs.mkdirSync(path.join(to, folder), { recursive: true });
  for (const file of files) fs.writeFileSync(path.join(to, file), fs.readFileSync(path.join(from, file)));
  return to;
}

export const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
