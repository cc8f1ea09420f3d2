// npm start: builds everything, and makes a vault in which to try it.
import { makeDemoVault } from './demo-vault.mjs';
import { inRoot, node } from './run.mjs';

node(['esbuild.config.mjs']);
const folder = inRoot('demo-vault');
makeDemoVault(folder);
console.log(`
In Obsidian, choose "Open folder as vault" and open
  ${folder}
Trust it when asked, and read "Start here". Without Obsidian: npm run preview`);
