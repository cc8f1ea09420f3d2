// npm run package -- [TAG]: builds the plugin, checks it, and puts the files of a release in release/.
import { node, root } from './run.mjs';

node(['esbuild.config.mjs']);
// Not before the build, which installs the packages.
const { releaseFaults, writeRelease } = await import('./release-files.mjs');

const faults = releaseFaults(root, process.argv[2]);
if (faults.length > 0) {
  console.error(['This cannot be released:', ...faults].join('\n  '));
  process.exit(1);
}
for (const [name, bytes] of Object.entries(writeRelease(root)))
  console.log(`release/${name}  ${bytes.length.toLocaleString('en')} bytes`);
