// ~/.palee/config.json, which other tools keep their own keys in.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isMissing } from './disk/files';
import { UsageError } from './usage-error';

export const configPath = (): string => path.join(os.homedir(), '.palee', 'config.json');

function readConfig(): Record<string, unknown> {
  let text: string;
  try {
    text = fs.readFileSync(configPath(), 'utf8').trim();
  } catch (error) {
    if (isMissing(error)) return {};
    throw error;
  }
  try {
    const config: unknown = JSON.parse(text || '{}');
    if (typeof config === 'object' && config !== null && !Array.isArray(config)) return { ...config };
  } catch {
    // Refused below.
  }
  throw new UsageError(
    'bad_settings',
    `${configPath()} is not a JSON object.`,
    'Mend it or delete it. It was left as it is.',
  );
}

export function configuredVault(): string | undefined {
  const { vaultPath } = readConfig();
  return typeof vaultPath === 'string' && vaultPath ? vaultPath : undefined;
}

export function configureVault(vaultPath: string): void {
  const text = `${JSON.stringify({ ...readConfig(), vaultPath }, null, 2)}\n`;
  const stats = fs.statSync(configPath(), { throwIfNoEntry: false });
  const file = stats ? fs.realpathSync(configPath()) : configPath();
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, text, { mode: stats?.mode ?? 0o600, flush: true });
  fs.renameSync(`${file}.${process.pid}`, file);
}
