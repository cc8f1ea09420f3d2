// The computer under the stand-in: it answers the page's disk calls, and gives the app a process that can die.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pack, piecesOf, unpack } from '../page/frames.js';
import { Faults } from './faults.js';
import { Folder } from './folder.js';
import { Tree } from './tree.js';

const READS = ['read', 'stat', 'exists', 'list', 'lstat', 'realpath'];
const WRITES = ['write', 'append', 'mkdir', 'remove', 'rmdir', 'rename'];
/** The milliseconds that each call takes. It shows the tests that do not wait for the plugin. */
const DELAY = Number(process.env.PALEE_DISK_DELAY ?? 0);

export class Machine {
  faults = new Faults();
  #socket;
  #process;
  #dying;
  #outbox = [];

  constructor(root, switches) {
    this.folder = new Folder(root, switches);
    this.tree = new Tree(this.folder, (changes) => this.#send({ changes }));
  }

  /** A real process, so that a terminal can tell whether the holder of a lock lives. */
  get pid() {
    this.#process ??= spawn(process.execPath, ['-e', 'process.stdin.resume()'], {
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    return this.#process.pid;
  }

  get isConnected() {
    return this.#socket !== undefined;
  }

  connect(socket) {
    this.disconnect();
    this.#socket = socket;
    socket.on('message', (data) => {
      for (const call of unpack(data)) void this.#answer(socket, call);
    });
  }

  /** From now on no call of the open page reaches the disk or returns. */
  disconnect() {
    this.#socket = undefined;
    this.#outbox = [];
    this.tree.close();
  }

  async powerOff() {
    this.disconnect();
    const dying = this.#process;
    this.#process = undefined;
    if (dying?.kill()) this.#dying = once(dying, 'exit');
    await this.#dying;
  }

  /** Tells the page at once about a path that another program changed. */
  noticeOutsideChange(path) {
    if (!this.#socket || !this.folder.switches.noticesOutsideChanges) return;
    this.#send({ changes: this.tree.refresh(path) });
  }

  async #answer(socket, { id, ...call }) {
    if (socket !== this.#socket) return;
    const reply = { id };
    try {
      if (!call.own && DELAY > 0) await sleep(DELAY);
      if (!call.own) await this.faults.before(call);
      if (socket !== this.#socket) return;
      const result = this.#perform(call);
      reply[Buffer.isBuffer(result) ? 'bytes' : 'result'] = result;
      if (WRITES.includes(call.method)) {
        const paths = call.to ? [call.path, call.to] : [call.path];
        reply.changes = paths.flatMap((path) => this.tree.refresh(this.folder.spelled(path)));
      }
    } catch ({ message, code }) {
      reply.error = { message, code };
    }
    if (socket === this.#socket) this.#send(reply);
  }

  #perform(call) {
    if (call.method === 'load') return this.tree.load();
    if (call.method === 'ping') return null;
    const method = call.method === 'process' ? 'read' : call.method;
    if (![...READS, ...WRITES].includes(method))
      throw new Error(`The stand-in has no disk call "${method}".`);
    return this.folder[method](call.path, call);
  }

  #send(message) {
    if (this.#outbox.push(message) > 1) return;
    setImmediate(() => {
      if (this.#outbox.length === 0) return;
      for (const piece of piecesOf(pack(this.#outbox.splice(0)))) this.#socket?.send(piece);
    });
  }
}
