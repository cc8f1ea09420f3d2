// Tells the core which device and vault it runs in.
import type { App } from 'obsidian';
import type { Host } from '../../bridge/core';
import { randomId } from '../../bridge/device';
import type { Desktop } from './desktop';

const DEVICE_KEY = 'palee-device';

/** For a phone, which has no host name either, and for a home folder that cannot be written. Sync leaves it alone. */
function keptName(app: App, desktop?: Desktop): string {
  const kept: unknown = app.loadLocalStorage(DEVICE_KEY);
  if (typeof kept === 'string') return kept;
  const name = `${desktop ? 'desktop' : 'mobile'}-${randomId().slice(0, 8)}`;
  app.saveLocalStorage(DEVICE_KEY, name);
  return name;
}

export function describeHost(app: App, desktop?: Desktop): Host {
  const id = desktop?.identity.device_id ?? keptName(app, desktop);
  return {
    shell: 'plugin',
    ...(desktop?.identity ?? { device: id, pid: 0 }),
    device_id: id,
    root: desktop?.root ?? app.vault.getName(),
    config_folder: app.vault.configDir,
    working_folder: null,
  };
}
