import type { Command } from 'commander';
import { Output } from '../output';
import { type GlobalOptions, examples } from '../terminal';
import { configPath, configureVault, configuredVault } from '../user-config';
import { existingFolder } from '../vault-root';

export function addConfig(program: Command): void {
  const config = program
    .command('config')
    .description('choose the vault to use outside any vault')
    .addHelpText('after', examples('config set-vault ~/Notes', 'config show'));
  config
    .command('set-vault')
    .description('remember a vault')
    .argument('<dir>')
    .action((folder: string) => {
      configureVault(existingFolder(folder));
      show(program);
    });
  config
    .command('show', { isDefault: true })
    .description('show the remembered vault')
    .action(() => show(program));
}

function show(program: Command): void {
  const output = new Output(program.opts<GlobalOptions>().json ?? false);
  const vault = configuredVault() ?? null;
  output.say([`Vault:  ${vault ?? 'none is set'}`, `Config: ${configPath()}`]);
  output.finish({ vault, config: configPath() });
}
