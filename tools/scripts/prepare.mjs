// npm's `prepare` step: builds dist/ when the package is packed, or installed from Git or a folder.
import fs from 'node:fs';
import { node, root } from './run.mjs';

const env = { ...process.env };

// From Git, npm first installs the clone's dependencies and then packs it. Both steps come here.
if (env._PACOTE_NO_PREPARE_) {
  if (env.npm_config_global !== 'true' || env.npm_config_install_links === 'true') process.exit();
  console.error('npm would link to a clone that it then deletes. Run this again with --install-links.');
  process.exit(1);
}

// `npm ci` in a checkout only fetches tools. The command that follows builds what it needs.
const isInCheckout = () =>
  fs.realpathSync.native(env.npm_config_local_prefix) === fs.realpathSync.native(root);
if (['ci', 'install'].includes(env.npm_command) && env.npm_config_global !== 'true' && isInCheckout())
  process.exit();

// The build may run `npm ci`, which would inherit the flags of the command that called it.
for (const flag of ['global', 'location', 'prefix', 'local_prefix', 'dry_run', 'allow_scripts'])
  delete env[`npm_config_${flag}`];
node(['esbuild.config.mjs'], { env, stdio: ['ignore', 2, 2] });
