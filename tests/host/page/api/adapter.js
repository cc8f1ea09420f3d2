// The adapter: raw access to every file, hidden ones too. Calls on one path wait for each other.
import { basePath } from '../node-modules.js';
import { setup, switches } from '../setup.js';
import { decode, disk } from '../wire.js';

export const BOM = '\uFEFF';
export const withoutBom = (text) => (text.startsWith(BOM) ? text.slice(1) : text);
export const encode = (text) => new TextEncoder().encode(text);

class Adapter {
  #queues = new Map();

  #inTurn(path, work) {
    const queue = switches.oneQueue ? '' : path;
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(work);
    const leave = () => this.#queues.get(queue) === done && this.#queues.delete(queue);
    const done = turn.then(leave, leave);
    this.#queues.set(queue, done);
    return turn;
  }

  call(method, path, details) {
    return this.#inTurn(path, () => disk(method, path, details));
  }

  getName() {
    return setup.name;
  }
  getFullPath(path) {
    return `${basePath}/${path}`;
  }
  getResourcePath(path) {
    return `data:,${encodeURIComponent(path)}`;
  }
  exists(path, sensitive) {
    return this.call('exists', path, { sensitive });
  }
  stat(path) {
    return this.call('stat', path);
  }
  list(path) {
    return this.call('list', path);
  }
  async read(path) {
    return decode(await this.readBinary(path));
  }
  async readBinary(path) {
    return (await this.call('read', path)).slice().buffer;
  }
  write(path, text, options) {
    return this.call('write', path, { bytes: encode(text), ...options });
  }
  writeBinary(path, data, options) {
    return this.call('write', path, { bytes: new Uint8Array(data), ...options });
  }
  append(path, text) {
    return this.call('append', path, { bytes: encode(text) });
  }
  appendBinary(path, data) {
    return this.call('append', path, { bytes: new Uint8Array(data) });
  }
  mkdir(path) {
    return this.call('mkdir', path);
  }
  rmdir(path, recursive) {
    return this.call('rmdir', path, { recursive });
  }
  remove(path) {
    return this.call('remove', path);
  }
  rename(path, to) {
    return this.call('rename', path, { to });
  }
  async trashSystem() {
    return false;
  }

  async trashLocal(path) {
    const isTaken = (target) => disk('exists', target, { own: true });
    if (!(await isTaken('.trash'))) await disk('mkdir', '.trash', { own: true });
    let target = `.trash/${path.split('/').pop()}`;
    while (await isTaken(target)) target = target.replace(/(\.[^./]+)?$/, ' 1$&');
    await this.rename(path, target);
  }

  /** One turn for the read, the callback and the overwrite. Another program can still write in between. */
  process(path, change, options) {
    return this.#inTurn(path, async () => {
      const onDisk = decode(await disk('process', path));
      const before = switches.processGetsBom ? onDisk : withoutBom(onDisk);
      let after;
      try {
        after = change(before);
      } catch (error) {
        if (switches.processRethrows) throw error;
        return before;
      }
      if (after === before && !switches.processAlwaysWrites) return after;
      const mark = before !== onDisk && switches.processRestoresBom ? BOM : '';
      await disk('write', path, { bytes: encode(mark + after), ...options });
      return after;
    });
  }
}

export class CapacitorAdapter extends Adapter {}

export class FileSystemAdapter extends Adapter {
  getBasePath() {
    return basePath;
  }
}
