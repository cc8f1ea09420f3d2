// The plugin's link to the core: starts it after the workspace, and makes calls wait until it runs.
import { Component, type Workspace } from 'obsidian';
import { Core, type Bindings, type CoreOptions, type Palee, type RunOptions } from '../../bridge/core';
import { messageOf } from './failure';
import { compileCore } from './module';

export interface LinkOptions {
  /** Called when the core starts, so that it adds nothing to the plugin's load time. */
  connect: () => Pick<CoreOptions, 'host' | 'port'>;
  /** Runs on every new instance of the core before any other call. */
  prepare: (palee: Palee) => Promise<void>;
  /** Called after the listeners of `onStart`. */
  onReady: () => void;
  onFailure: (thrown: unknown) => void;
}

export class CoreLink extends Component {
  private core?: Core;
  private started!: Promise<Core>;
  private isStopped = false;
  private readonly startListeners: (() => void)[] = [];
  private readonly stopListeners: (() => void)[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly options: LinkOptions,
  ) {
    super();
  }

  /** For the calls that return at once. Undefined until the core runs. Do not keep it: a crash replaces it. */
  get palee(): Palee | undefined {
    return this.core?.palee;
  }

  /** The core's free functions. Undefined until it runs. */
  get bindings(): Bindings | undefined {
    return this.core?.bindings;
  }

  /** Waits for the core and for earlier calls, so `work` must not call `run` itself. */
  async run<T>(work: (palee: Palee) => Promise<T>, options?: RunOptions): Promise<T> {
    // With the core running, the call is queued at once. That puts recovery ahead of the calls that await the start.
    const core = this.core ?? (await this.started);
    const stopped = () => Promise.reject(new Error('PALEE is turned off.'));
    return core.run((palee) => (this.isStopped ? stopped() : work(palee)), options);
  }

  /** For saving what the user has typed, which turning the plugin off must not drop. */
  async runEvenIfStopping<T>(work: (palee: Palee) => Promise<T>): Promise<T> {
    return (this.core ?? (await this.started)).run(work);
  }

  /** Called as the plugin is turned off, while `runEvenIfStopping` still works. */
  onStop(listener: () => void): void {
    this.stopListeners.push(listener);
  }

  /** Called when the core has started, before the first scan, and again when a crash has replaced it. */
  onStart(listener: () => void): void {
    this.startListeners.push(listener);
  }

  override onload(): void {
    const ready = new Promise<void>((resolve) => this.workspace.onLayoutReady(resolve));
    this.started = ready.then(() => this.start());
    this.started.then(
      () => this.announceStart(),
      (error) => this.isStopped || this.options.onFailure(error),
    );
  }

  override onunload(): void {
    this.isStopped = true;
    for (const listener of this.stopListeners) listener();
    // A change that is under way may end or roll back first. Calls that are still waiting are refused.
    const { core } = this;
    void core?.run(() => Promise.resolve(core.close()));
  }

  private async start(): Promise<Core> {
    try {
      this.core = await Core.start({
        module: await compileCore(),
        ...this.options.connect(),
        prepare: (palee) => (this.isStopped ? undefined : this.options.prepare(palee)),
        onRestart: () => this.announceStart(),
      });
    } catch (error) {
      const advice = 'It needs WebAssembly, which Lockdown Mode on an iPhone or iPad may turn off.';
      throw new Error(`PALEE could not start, and will change nothing. ${advice} (${messageOf(error)})`);
    }
    if (this.isStopped) this.core.close();
    return this.core;
  }

  private announceStart(): void {
    if (this.isStopped) return;
    for (const listener of this.startListeners) listener();
    this.options.onReady();
  }
}
