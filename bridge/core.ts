// Runs the wasm core for a shell: one call at a time, with progress, cancelling and a fresh start after a crash.
import { createBindings } from '../core/pkg/bindings';
import type { Code, Failure, Host, Palee, Port, ProblemKind, Progress } from './palee';

export type * from './palee';
export type Bindings = ReturnType<typeof createBindings>;

/** What a shell implements. Pausing is its `yieldIfDue` plus the running call's progress and signal. */
export interface ShellPort extends Omit<Port, 'pause'> {
  /** Lets the page paint, or the terminal see a signal, if that is due. Called often. */
  yieldIfDue(): Promise<void>;
}

export interface RunOptions {
  onProgress?: (progress: Progress) => void;
  /** Aborting rolls back, and the call then rejects with a problem of kind `cancelled`. */
  signal?: AbortSignal;
}

export interface CoreOptions {
  module: WebAssembly.Module;
  host: Host;
  port: ShellPort;
  /** Runs on every new instance before anything else, such as to hand it the settings. */
  prepare?: (palee: Palee, bindings: Bindings) => void | Promise<void>;
  /** A new instance has replaced one that crashed. The shell should recover. */
  onRestart?: () => void;
}

/** What a call rejects with. */
export class CoreError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.problem.message);
  }
}

export function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === 'object' && thrown !== null && 'problem' in thrown && 'exit_code' in thrown;
}

export async function instantiate(module: WebAssembly.Module): Promise<Bindings> {
  const bindings = createBindings();
  await bindings.default({ module_or_path: module });
  return bindings;
}

export function coreError(
  bindings: Bindings,
  kind: ProblemKind,
  code: Code,
  message: string,
  hint?: string,
): CoreError {
  return new CoreError(bindings.failure(kind, code, message, hint));
}

interface Instance {
  bindings: Bindings;
  palee: Palee;
  isDead: boolean;
}

export class Core {
  private instance!: Instance;
  private queue: Promise<unknown> = Promise.resolve();
  private running?: RunOptions & { onCrash: (message: string) => void };
  private isClosed = false;
  /** The port's last write, which goes on even if the instance that asked for it has crashed. */
  private writing: Promise<unknown> = Promise.resolve();

  private constructor(private readonly options: CoreOptions) {}

  static async start(options: CoreOptions): Promise<Core> {
    const core = new Core(options);
    await core.boot();
    return core;
  }

  /** For the calls that return at once. Those that return a promise go through `run`. */
  get palee(): Palee {
    return this.instance.palee;
  }

  get bindings(): Bindings {
    return this.instance.bindings;
  }

  /** Waits for the calls before it, so `work` must not call `run` itself. Rejects with a `CoreError`. */
  run<T>(work: (palee: Palee) => Promise<T>, options: RunOptions = {}): Promise<T> {
    const result = this.queue.then(() => this.attempt(work, options));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** From now on the core can touch nothing. Whatever it was doing is recovered at the next start. */
  close(): void {
    this.isClosed = true;
  }

  private async attempt<T>(work: (palee: Palee) => Promise<T>, options: RunOptions): Promise<T> {
    if (this.instance.isDead) await this.restart();
    try {
      return await new Promise<T>((resolve, reject) => {
        this.running = { ...options, onCrash: (message) => reject(new Error(message)) };
        work(this.palee).then(resolve, reject);
      });
    } catch (thrown) {
      if (thrown instanceof CoreError) throw thrown;
      if (isFailure(thrown)) throw new CoreError(thrown);
      this.instance.isDead ||= thrown instanceof WebAssembly.RuntimeError;
      if (this.instance.isDead) await this.restart();
      const message = `PALEE met an internal error: ${thrown instanceof Error ? thrown.message : String(thrown)}`;
      throw coreError(
        this.bindings,
        'io',
        'unexpected',
        message,
        'An interrupted change is finished or rolled back before the next.',
      );
    } finally {
      this.running = undefined;
    }
  }

  private async restart(): Promise<void> {
    await this.writing;
    await this.boot();
    this.options.onRestart?.();
  }

  private async boot(): Promise<void> {
    const bindings = await instantiate(this.options.module);
    const onPanic = (message: string) => {
      instance.isDead = true;
      this.running?.onCrash(message);
    };
    const port = this.guardedPort(() => this.isClosed || instance.isDead);
    const instance: Instance = {
      bindings,
      palee: new bindings.Palee(this.options.host, port, onPanic),
      isDead: false,
    };
    this.instance = instance;
    await this.options.prepare?.(instance.palee, bindings);
  }

  private guardedPort(isClosed: () => boolean): Port {
    const open = () => {
      if (isClosed()) throw new Error('PALEE has been stopped');
      return this.options.port;
    };
    const noted = <T>(write: Promise<T>) => {
      this.writing = write.catch(() => undefined);
      return write;
    };
    return {
      list: (extensions, skip) => open().list(extensions, skip),
      read: (paths, limit) => open().read(paths, limit),
      replace: (replacements) => noted(open().replace(replacements)),
      resolve: (paths) => open().resolve(paths),
      saveEditors: () => open().saveEditors(),
      entries: (folder) => open().entries(folder),
      write: (path, bytes, flush) => noted(open().write(path, bytes, flush)),
      append: (path, bytes) => noted(open().append(path, bytes)),
      remove: (paths) => noted(open().remove(paths)),
      removeEmptyFolder: (folder) => open().removeEmptyFolder(folder),
      sleep: (millis) => open().sleep(millis),
      isRunning: (pid, ageMillis) => open().isRunning(pid, ageMillis),
      pause: async (progress) => {
        this.running?.onProgress?.(progress);
        await open().yieldIfDue();
        return this.running?.signal?.aborted ?? false;
      },
    };
  }
}
