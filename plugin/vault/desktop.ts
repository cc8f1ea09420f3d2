// What only Node can do: follow links, know the computer, and tell whether a process lives. A phone has none.
import { FileSystemAdapter, Platform, type App } from 'obsidian';
import { identify } from '../../bridge/device';
import { followLinks, type Disk } from '../../bridge/links';
import { isRunning } from '../../bridge/processes';

interface NodeModules {
  fs: typeof import('node:fs');
  os: typeof import('node:os');
  path: typeof import('node:path');
  process: typeof import('node:process');
}

const PATHS_AT_ONCE = 32;

function load<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  return (window as unknown as { require(name: Name): NodeModules[Name] }).require(name);
}

function askedOnce<T>(ask: (path: string) => Promise<T>): (path: string) => Promise<T> {
  const answers = new Map<string, Promise<T>>();
  return (path) => {
    const answer = answers.get(path) ?? ask(path);
    answers.set(path, answer);
    return answer;
  };
}

export class Desktop {
  readonly identity = identify({ fs: load('fs'), os: load('os'), process: load('process') });

  constructor(readonly root: string) {}

  isRunning(pid: number, ageMillis: number): boolean {
    const system = { kill: (id: number) => load('process').kill(id, 0), uptime: () => load('os').uptime() };
    return isRunning(system, pid, ageMillis);
  }

  /** Many paths at a time, since each answer takes a turn of the page's event loop. */
  async resolve(paths: string[]): Promise<(string | null)[]> {
    const [{ promises: fs }, path] = [load('fs'), load('path')];
    const disk: Disk = {
      ...path,
      realpath: askedOnce((full) => fs.realpath(full)),
      isLink: askedOnce(async (full) => (await fs.lstat(full)).isSymbolicLink()),
    };
    const real: (string | null)[] = [];
    for (let at = 0; at < paths.length; at += PATHS_AT_ONCE) {
      const slice = paths.slice(at, at + PATHS_AT_ONCE).map((one) => followLinks(disk, this.root, [one]));
      real.push(...(await Promise.all(slice)).flat());
    }
    return real;
  }

  /** Fails if the folder holds anything. */
  removeEmptyFolder(folder: string): Promise<void> {
    return load('fs').promises.rmdir(load('path').join(this.root, folder));
  }
}

export function desktopOf({ vault: { adapter } }: App): Desktop | undefined {
  return Platform.isDesktopApp && adapter instanceof FileSystemAdapter
    ? new Desktop(adapter.getBasePath())
    : undefined;
}
