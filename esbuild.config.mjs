// Builds the core, then bundles the plugin (dist/plugin) and the terminal command (dist/palee.cjs).
//   --quick     skips the slow optimisers
//   --watch     builds quickly, and again whenever a source changes
//   --no-rust   keeps the core as it was last built
import { builtinModules } from 'node:module';
import { parseArgs } from 'node:util';
import { buildCore, watchCore } from './tools/scripts/core.mjs';
import { bundleNotices } from './tools/scripts/libraries.mjs';
import { publish } from './tools/scripts/publish.mjs';
import { installPackages, root } from './tools/scripts/run.mjs';
import { together } from './tools/scripts/steps.mjs';

const flag = { type: 'boolean', default: false };
const { values: flags } = parseArgs({ options: { quick: flag, watch: flag, 'no-rust': flag } });
const quick = flags.quick || flags.watch;

const script = { format: 'cjs', minify: !quick };
const builds = [
  {
    ...script,
    entryPoints: ['plugin/main.ts'],
    outfile: 'dist/plugin/main.js',
    external: ['obsidian', 'electron', 'node:*', ...builtinModules],
    // With a newer target, the binary loader calls Uint8Array.fromBase64, which older phones lack.
    target: 'es2020',
    loader: { '.zst': 'binary' },
  },
  { entryPoints: ['plugin/styles.css'], outfile: 'dist/plugin/styles.css' },
  { entryPoints: ['manifest.json'], outfile: 'dist/plugin/manifest.json', loader: { '.json': 'copy' } },
  {
    ...script,
    entryPoints: ['cli/main.ts'],
    outfile: 'dist/palee.cjs',
    platform: 'node',
    target: 'node20',
    banner: { js: '#!/usr/bin/env node' },
  },
  { entryPoints: ['core/pkg/palee.wasm'], outfile: 'dist/palee.wasm', loader: { '.wasm': 'copy' } },
];

/** Writes a build's file, with the licence notices at the end of a script. */
function writeOutput({ errors, outputFiles, metafile }) {
  if (errors.length > 0) return;
  const [file] = outputFiles;
  const content = /\.c?js$/.test(file.path) ? file.text + bundleNotices(metafile) : file.contents;
  publish(file.path, content, file.path.endsWith('.cjs') ? 0o755 : undefined);
}

if (flags['no-rust']) await installPackages();
else await buildCore({ quick });

// Not at the top: in a fresh clone it has only now been installed.
const esbuild = await import('esbuild');
const common = {
  absWorkingDir: root,
  bundle: true,
  metafile: true,
  write: false,
  logLevel: flags.watch ? 'info' : 'warning',
  plugins: [{ name: 'write-output', setup: (build) => build.onEnd(writeOutput) }],
};

if (flags.watch) {
  for (const options of builds) await (await esbuild.context({ ...common, ...options })).watch();
  // A new core lands in core/pkg, where esbuild sees it.
  if (!flags['no-rust']) await watchCore();
} else {
  await together(...builds.map((options) => esbuild.build({ ...common, ...options })));
}
