// Checks a built plugin against the rules of Obsidian's community directory, and lays out its release.
import fs from 'node:fs';
import path from 'node:path';

const FILES = ['main.js', 'manifest.json', 'styles.css'];
/** Half of what Obsidian Sync carries. */
const MAX_SCRIPT_BYTES = 2_500_000;

const VERSION = [/^\d+\.\d+\.\d+$/, 'must be x.y.z'];
const NO_BRAND = [/^(?!.*(obsidian|plugin))/is, 'must not hold "Obsidian" or "plugin"'];
const RULES = {
  id: [
    [/^[a-z-]+$/, 'may hold only lowercase letters and hyphens'],
    [/^(?!.*(obsidian|plugin$))/, 'must not hold "obsidian" or end in "plugin"'],
  ],
  name: [[/^[A-Za-z\d ()+-]+$/, 'may hold only Basic Latin letters, digits, spaces and - + ( )'], NO_BRAND],
  version: [VERSION],
  minAppVersion: [VERSION],
  description: [
    [/^.{0,250}$/, 'must be one line of at most 250 characters'],
    [/\.$/, 'must end in a full stop'],
    [/^[^:()]*$/, 'must not hold colons or parentheses'],
    NO_BRAND,
  ],
  author: [],
};

function manifestFaults(manifest) {
  const faults = Object.entries(RULES).flatMap(([key, rules]) => {
    const value = manifest[key];
    if (typeof value !== 'string' || !value.trim()) return `${key} is missing`;
    return rules.filter(([pattern]) => !pattern.test(value)).map(([, rule]) => `${key} ${rule}`);
  });
  if (typeof manifest.isDesktopOnly !== 'boolean') faults.push('isDesktopOnly must be true or false');
  return faults.map((fault) => `manifest.json: ${fault}.`);
}

/** Every reason not to release the plugin built in `project`, under `tag` if one is given. */
export function releaseFaults(project, tag) {
  const json = (file) => JSON.parse(fs.readFileSync(path.join(project, file), 'utf8'));
  const manifest = json('dist/plugin/manifest.json');
  const { version, minAppVersion } = manifest;
  const { size } = fs.statSync(path.join(project, 'dist/plugin/main.js'));
  return [
    ...manifestFaults(manifest),
    size > MAX_SCRIPT_BYTES && `main.js has ${size} bytes, and the limit is ${MAX_SCRIPT_BYTES}.`,
    tag !== undefined && tag !== version && `The tag ${tag} is not the manifest's version, ${version}.`,
    json('package.json').version !== version && `package.json is not at the manifest's version, ${version}.`,
    Object.values(json('versions.json')).at(-1) !== minAppVersion &&
      `versions.json does not end with the manifest's minAppVersion, ${minAppVersion}.`,
    ...['README.md', 'LICENSE'].map(
      (file) => !fs.existsSync(path.join(project, file)) && `${file} is missing.`,
    ),
  ].filter(Boolean);
}

/** Fills `release/` with the three files that Obsidian installs. The directory flags any other asset. */
export function writeRelease(project) {
  const built = (name) => fs.readFileSync(path.join(project, 'dist/plugin', name));
  const assets = Object.fromEntries(FILES.map((name) => [name, built(name)]));
  const folder = path.join(project, 'release');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  for (const [name, bytes] of Object.entries(assets)) fs.writeFileSync(path.join(folder, name), bytes);
  return assets;
}
