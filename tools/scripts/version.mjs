// Part of `npm version`, which sees to package.json and its lock: carries the version to the other files.
// With --check, before anything has changed, it only refuses a version that Obsidian would.
import fs from 'node:fs';
import { inRoot, run } from './run.mjs';

const version = process.env.npm_new_version ?? '';
if (!/^\d+\.\d+\.\d+$/.test(version)) {
  console.error('Obsidian takes only versions like 1.2.3. Run: npm version patch|minor|major|X.Y.Z');
  process.exit(1);
}
if (process.argv.includes('--check')) process.exit();

const read = (file) => fs.readFileSync(inRoot(file), 'utf8');
const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

function withCoreVersion(file) {
  const line = /(?<=^name = "palee-core"\r?\nversion = ")[^"]+/m;
  if (!line.test(read(file))) throw new Error(`${file} has no version after the name palee-core.`);
  return read(file).replace(line, version);
}

const manifest = JSON.parse(read('manifest.json'));
const changes = {
  'manifest.json': asJson({ ...manifest, version }),
  'core/Cargo.toml': withCoreVersion('core/Cargo.toml'),
  'Cargo.lock': withCoreVersion('Cargo.lock'),
};

const versions = JSON.parse(read('versions.json'));
const neededSoFar = Object.values(versions).at(-1);
if (neededSoFar !== manifest.minAppVersion) {
  // An older app installs the newest version listed for it, so the last one that ran there is listed too.
  const added = { [manifest.version]: neededSoFar, [version]: manifest.minAppVersion };
  changes['versions.json'] = asJson({ ...versions, ...added });
}

for (const [file, text] of Object.entries(changes)) fs.writeFileSync(inRoot(file), text);
const npmWillCommit =
  fs.existsSync(inRoot('.git')) && (process.env.npm_config_git_tag_version ?? 'true') === 'true';
if (npmWillCommit) run('git', ['add', ...Object.keys(changes)]);
