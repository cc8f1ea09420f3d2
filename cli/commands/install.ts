import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { instantiate } from '../../bridge/core';
import { version } from '../../manifest.json';
import { configFolders, findConfigFolder } from '../config-folder';
import { NodePort } from '../disk/node-port';
import { coreModule } from '../module';
import { Output } from '../output';
import { type GlobalOptions, examples } from '../terminal';
import { UsageError } from '../usage-error';
import { findVault } from '../vault-root';

const FILES = ['main.js', 'styles.css', 'manifest.json'];

export function addInstall(program: Command): void {
  program
    .command('install')
    .description('copy the Obsidian plugin into the vault, keeping its settings')
    .addHelpText('after', examples('install --vault ~/Notes', 'install --config-folder .obsidian-mobile'))
    .action(() => install(program.opts<GlobalOptions>()));
}

async function install({ vault, configFolder, json = false }: GlobalOptions): Promise<void> {
  const core = await instantiate(await coreModule());
  const root = findVault(core, vault);
  const config = findConfigFolder(core, root, configFolder);
  const [inVault] = await new NodePort(root).resolve([`${config}/plugins/palee`]);
  if (!inVault) {
    const hint = `Copy the files in ${path.join(__dirname, 'plugin')} there yourself.`;
    throw new UsageError('outside_vault', "The vault's plugin folder is a link that leaves the vault.", hint);
  }
  const folder = path.join(root, inVault);
  fs.mkdirSync(folder, { recursive: true });
  for (const name of FILES) {
    const staging = path.join(folder, `.${name}.${process.pid}`);
    fs.copyFileSync(path.join(__dirname, 'plugin', name), staging, fs.constants.COPYFILE_EXCL);
    fs.renameSync(staging, path.join(folder, name));
  }
  const others = configFolders(core, root).filter((name) => name !== config);
  const installIn = (name: string) =>
    core.suggestedCommand('install --config-folder {NAME}', [name], process.platform === 'win32');
  const output = new Output(json);
  output.say([
    `Installed PALEE ${version} in ${folder}`,
    'In Obsidian, turn it on under Settings → Community plugins.',
    ...others.map((name) => `For a device that uses ${name}: ${installIn(name)}`),
  ]);
  output.finish({ folder, version, files: FILES });
}
