// Finds the npm packages and Rust crates that end up in a bundle, with the texts of their licences.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { noticeComment } from './notices.mjs';
import { publish } from './publish.mjs';
import { WASM_TARGET, inRoot, run } from './run.mjs';

/** Licences that ask for no more than a notice. Any other needs a decision, so it stops the build. */
const PERMISSIVE = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Zlib|BSL-1\.0|Apache-2\.0|Unicode-3\.0|Unlicense)$/;
/** Those decisions, each for one library under one licence, with the notice that it then needs. */
const DECIDED = new Map([
  [
    // Only the simulator of `fsrs` uses it, and PALEE never calls that. The MPL would allow bundling it unchanged.
    'priority-queue: LGPL-3.0-or-later OR MPL-2.0',
    'Unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). ' +
      'Its source is at https://github.com/garro95/priority-queue.',
  ],
  // It ships no text of its licence, which asks for none.
  [
    'roman-numerals-rs: 0BSD OR CC0-1.0',
    'Under the Zero-Clause BSD licence (https://opensource.org/license/0bsd).',
  ],
]);
const LICENCE_FILE = /(^|\/)(\.?licen[cs]es\/[^/]+|(licen[cs]e|notice)([-_][\w.-]+|\.md|\.txt)?)$/i;
const NOT_SHIPPED = /(^|\/)(node_modules|tests?|test_data|benches|examples)\//;

const cargo = (args) => run('cargo', args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: Infinity });
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

function mitLicence(holder) {
  const ours = read(inRoot('LICENSE'));
  return `Copyright (c) ${holder}\n\n${ours.slice(ours.indexOf('Permission'))}`;
}

/** A library as `{name, texts}`. Of a choice of licences, the short ones are taken. */
export function library({ name, license, folder, authors = [] }) {
  const decided = DECIDED.get(`${name}: ${license}`);
  if (decided) return { name, texts: [decided] };
  const choices = (license ?? '').split(' AND ').map((term) => term.replace(/[()]/g, '').split(/ OR |\//));
  if (!choices.every((choice) => choice.some((id) => PERMISSIVE.test(id))))
    throw new Error(`${name} has the licence "${license}", which is not known to allow bundling.`);
  const needsApache = choices.some(
    (choice) => choice.filter((id) => PERMISSIVE.test(id)).join() === 'Apache-2.0',
  );

  // Subfolders count too: tables and algorithms bring licences of their own.
  const texts = fs
    .readdirSync(folder, { recursive: true })
    .map((file) => file.split(path.sep).join('/'))
    .filter((file) => LICENCE_FILE.test(file) && !NOT_SHIPPED.test(file))
    .filter((file) => (needsApache || !/apache/i.test(file)) && fs.statSync(path.join(folder, file)).isFile())
    .sort()
    .map((file) => read(folder, file))
    .filter((text) => text.trim() !== license);
  if (texts.length > 0) return { name, texts };
  if (choices.every((choice) => choice.includes('MIT')))
    return { name, texts: [mitLicence(authors.join(', ') || `the authors of ${name}`)] };
  throw new Error(`${name} comes without the text of its licence, ${license}.`);
}

/** What is linked into the wasm. Macros and build scripts leave none of their own code there. */
function crates() {
  const selection = ['--package', 'palee-core', '--target', WASM_TARGET, '--edges', 'normal,no-proc-macro'];
  const tree = cargo(['tree', ...selection, '--prefix', 'none', '--color', 'never']);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = cargo(['metadata', '--format-version', '1', '--filter-platform', WASM_TARGET]);
  return [
    { name: 'The Rust standard library', texts: [mitLicence('The Rust Project Contributors')] },
    ...JSON.parse(metadata)
      .packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`))
      .map((crate) => library({ ...crate, folder: path.dirname(crate.manifest_path) })),
  ];
}

/** The packages in an esbuild metafile, and their own dependencies, which some ship already bundled. */
function packages(metafile) {
  const manifestIn = (folder) => JSON.parse(read(folder, 'package.json'));
  const bundled = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const folders = new Set(bundled.map((folder) => inRoot(folder)));
  for (const folder of folders) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      const places = [path.join(folder, 'node_modules', name), inRoot('node_modules', name)];
      const found = places.find((place) => fs.existsSync(place));
      if (found) folders.add(found);
    }
  }
  return [...folders].sort().map((folder) => library({ ...manifestIn(folder), folder }));
}

/** Asking cargo takes a while, so its answer is kept until the dependencies change. */
function keptCrates() {
  const hash = createHash('sha256');
  for (const file of ['Cargo.lock', 'core/Cargo.toml', 'tools/scripts/libraries.mjs'])
    hash.update(read(inRoot(file)));
  const kept = inRoot(`core/pkg/crates-${hash.digest('hex').slice(0, 12)}.json`);
  if (!fs.existsSync(kept)) publish(kept, JSON.stringify(crates()));
  return JSON.parse(read(kept));
}

/** The comment that ends a bundle. Each carries the core, or loads it, so each names the crates too. */
export function bundleNotices(metafile) {
  const palee = { name: 'PALEE', texts: [read(inRoot('LICENSE'))] };
  return noticeComment([palee, ...packages(metafile), ...keptCrates()]);
}
