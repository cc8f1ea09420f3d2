// Makes the demo vault from tools/demo/, with the plugin installed, the notes adopted and the roadmap imported.
import fs from 'node:fs';
import path from 'node:path';
import { inRoot, node } from './run.mjs';

/** In a folder that exists already, only the plugin is renewed: the notes are the user's by then. */
export function makeDemoVault(folder, { quiet = false } = {}) {
  const palee = (vault, ...args) =>
    node([inRoot('dist/palee.cjs'), ...args, '--vault', vault], {
      stdio: ['ignore', quiet ? 'ignore' : 'inherit', 'inherit'],
    });

  if (!fs.existsSync(folder) || fs.readdirSync(folder).length === 0) {
    // Made beside its place, so that an interrupted run never passes for a finished one.
    const draft = fs.mkdtempSync(`${folder}.draft-`);
    fs.cpSync(inRoot('tools/demo'), draft, { recursive: true });
    fs.mkdirSync(path.join(draft, '.obsidian'));
    fs.writeFileSync(path.join(draft, '.obsidian/community-plugins.json'), '["palee"]\n');
    fs.writeFileSync(path.join(draft, '.obsidian/templates.json'), '{ "folder": "Templates" }\n');
    palee(draft, 'adopt', 'Astronomy', '--exclude', 'README', '--yes');
    palee(draft, 'roadmap', '--from', path.join(draft, 'Night sky roadmap.md'), '--yes');
    if (fs.existsSync(folder)) fs.rmdirSync(folder);
    fs.renameSync(draft, folder);
  }
  palee(folder, 'install');
}
