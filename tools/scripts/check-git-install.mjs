// npm run test:git-install -- [GIT_URL]: installs the last commit as a stranger would, and tries the result.
// npm builds it from nothing in a clone of its own, which is why `npm test` leaves this out.
import { pathToFileURL } from 'node:url';
import { installPackages, packageCommand, root } from './run.mjs';
import { step } from './steps.mjs';

const source = process.argv[2] ?? `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;
await installPackages();
const { ensureChromium } = await import('./chromium.mjs');
ensureChromium();
console.log(`Installing ${source}. The build takes some minutes.`);
await step('Install from Git', [...packageCommand('vitest'), 'run', 'tests/release/install.test.js'], {
  env: { ...process.env, PALEE_INSTALL_FROM: source },
});
