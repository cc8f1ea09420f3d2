// Starts the stand-in in Obsidian's order: the plugin first, then the vault's files, then the layout.
import './api/dom.js';
import * as obsidian from './api/index.js';
import { installClock, moveClock } from './clock.js';
import { stillHeld, watchListeners } from './leftovers.js';
import { PluginLoader } from './plugin-loader.js';
import { isMobile, isPhone, setup, switches } from './setup.js';
import { BaseTab } from './shell/base-tab.js';
import { addCoreCommands } from './shell/core-commands.js';
import { FileExplorer } from './shell/file-explorer.js';
import { disk } from './wire.js';

document.body.addClass(setup.layout === 'dark' ? 'theme-dark' : 'theme-light');
document.body.addClasses(isMobile ? ['is-mobile', isPhone ? 'is-phone' : 'is-tablet'] : ['mod-linux']);
document.body.toggleClass('is-floating-nav', isPhone && switches.floatingBar);
if (!switches.webAssembly) delete window.WebAssembly;
installClock();
watchListeners();

const app = new obsidian.App();
const loader = new PluginLoader(app);
app.workspace.viewTypes.set('markdown', (leaf) => new obsidian.MarkdownView(leaf));
app.workspace.viewTypes.set('file-explorer', (leaf) => new FileExplorer(leaf));
app.workspace.viewTypes.set('bases', (leaf) => new BaseTab(leaf));
addCoreCommands(app);

/** What the driver reaches through `page.evaluate`. */
window.host = {
  app,
  obsidian,
  loader,
  switches,
  moveClock,
  stillHeld,
  ping: () => disk('ping', '', { own: true }),
};

try {
  await loader.enable();
  await app.vault.load();
  await app.workspace.restoreLayout();
} finally {
  window.host.started = true;
}
