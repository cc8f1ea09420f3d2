// What tells this computer and its processes from others. Node's modules are passed in, since a phone has none.
import type { Host } from './palee';

export interface Computer {
  fs: Pick<typeof import('node:fs'), 'mkdirSync' | 'readFileSync' | 'readlinkSync' | 'writeFileSync'>;
  os: Pick<typeof import('node:os'), 'homedir' | 'hostname'>;
  process: { pid: number; platform: string };
}

export type Identity = Required<Pick<Host, 'device' | 'device_id' | 'pid' | 'pid_space' | 'is_windows'>>;

/** Ids must differ, but need not be hard to guess. */
export function randomId(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2, 10)).join('');
}

export function identify(computer: Computer): Identity {
  return {
    device: computer.os.hostname(),
    device_id: deviceId(computer),
    pid: computer.process.pid,
    pid_space: pidSpace(computer),
    is_windows: computer.process.platform === 'win32',
  };
}

function unlessFailing(attempt: () => string): string | null {
  try {
    return attempt().trim() || null;
  } catch {
    return null;
  }
}

/** One for the plugin and the terminal. Not beside the config, which people copy from computer to computer. */
function deviceId({ fs, os }: Computer): string | null {
  const folder = () => `${os.homedir()}/.local/state/palee`;
  const read = () => fs.readFileSync(`${folder()}/device-id`, 'utf8');
  const create = () => {
    fs.mkdirSync(folder(), { recursive: true });
    fs.writeFileSync(`${folder()}/device-id`, `${randomId()}\n`);
    return read();
  };
  return unlessFailing(read) ?? unlessFailing(create);
}

/** On a Linux that does not tell, it is random, so that no other process trusts this one's pid. */
function pidSpace({ fs, process }: Computer): string | null {
  if (process.platform !== 'linux') return null;
  const boot = () => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return unlessFailing(() => `${boot()} ${fs.readlinkSync('/proc/self/ns/pid')}`) ?? randomId();
}
