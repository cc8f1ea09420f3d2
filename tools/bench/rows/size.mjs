// The size of the plugin's script.
import fs from 'node:fs';
import { inRoot } from '../../scripts/run.mjs';
import { atMostMegabytes } from '../report.mjs';

export function* size() {
  yield {
    ...atMostMegabytes('`main.js`', fs.statSync(inRoot('dist/plugin/main.js')).size, 2.5),
    baseline: 'Obsidian Sync refuses 5 MB',
    reach: '2.5 MB; aim for 1.5',
  };
}
