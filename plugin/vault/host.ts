// Tells the core which device and vault it runs in.
import type { App } from 'obsidian';
import type { Host } from '../../bridge/core';
import type { Desktop } from './desktop';

const DEVICE_KEY = 'palee-device';

/** A phone has no host name, so it keeps a random one where Sync does not reach. */
function mobileName(app: App): string {
  const kept: unknown = app.loadLocalStorage(DEVICE_KEY);
  if (typeof kept === 'string') return kept;
  const name = `mobile-${Math.random().toString(36).slice(2, 10)}`;
  app.saveLocalStorage(DEVICE_KEY, name);
  return name;
}

export function describeHost(app: App, desktop?: Desktop): Host {
  return {
    shell: 'plugin',
    device: desktop?.hostname ?? mobileName(app),
    pid: desktop?.pid ?? 0,
    root: desktop?.root ?? app.vault.getName(),
    config_folder: app.vault.configDir,
    working_folder: null,
  };
}
