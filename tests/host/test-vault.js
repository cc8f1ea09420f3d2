// A temporary vault, as another program sees it.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
}

function pathsIn(folder) {
  const entries = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  const pathOf = (entry) => relative(folder, join(entry.parentPath ?? entry.path, entry.name));
  return entries.map((entry) => pathOf(entry).replaceAll(sep, '/')).sort();
}

/** Path to content, for every file that `keep` accepts. Without an encoding the content is a Buffer. */
export function readFiles(folder, encoding, keep = () => true) {
  const paths = pathsIn(folder).filter(keep);
  return Object.fromEntries(paths.map((path) => [path, fs.readFileSync(join(folder, path), encoding)]));
}

/** A copy of `folder`, if one is given, with `files` on top. The copy is writable even if the source is not. */
export function makeVault({ folder, files = {} }) {
  const vault = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'palee-vault-')));
  writeFiles(vault, { ...(folder && readFiles(folder)), ...files });
  return vault;
}
