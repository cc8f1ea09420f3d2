// The plugin's link to the core: starts it after the workspace, and makes calls wait until it runs.
import { Component } from 'obsidian';
import { Core, type Bindings, type Palee, type RunOptions } from '../../bridge/core';
import type PaleePlugin from '../main';
import { showFailure } from '../ui/notices';
import { desktopOf } from '../vault/desktop';
import { describeHost } from '../vault/host';
import { VaultPort } from '../vault/port';
import { messageOf } from './failure';
import { compileCore } from './module';

export class CoreLink extends Component {
  private core?: Core;
  private started!: Promise<Core>;
  private isStopped = false;
  private readonly startListeners: (() => void)[] = [];
  private readonly stopListeners: (() => void)[] = [];

  constructor(private readonly plugin: PaleePlugin) {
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
    // Not awaited once it runs, so that recovery goes before the calls that waited for the start.
    const core = this.core ?? (await this.started);
    const stopped = () => Promise.reject(new Error('PALEE is turned off.'));
    return core.run((palee) => (this.isStopped ? stopped() : work(palee)), options);
  }

  /** For saving what the user has typed, which turning the plugin off must not drop. */
  async runEvenIfStopping<T>(work: (palee: Palee) => Promise<T>): Promise<T> {
    return (this.core ?? (await this.started)).run(work);
  }

  /** The last moment for `runEvenIfStopping`. */
  onStop(listener: () => void): void {
    this.stopListeners.push(listener);
  }

  /** Called when the core has started, before the first scan, and again when a crash has replaced it. */
  onStart(listener: () => void): void {
    this.startListeners.push(listener);
  }

  override onload(): void {
    const ready = new Promise<void>((resolve) => this.plugin.app.workspace.onLayoutReady(resolve));
    this.started = ready.then(() => this.start());
    this.started.then(
      () => this.announceStart(),
      (error) => this.isStopped || showFailure(this.plugin, error),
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
    const { app, settings } = this.plugin;
    try {
      const desktop = desktopOf(app);
      this.core = await Core.start({
        module: await compileCore(),
        host: describeHost(app, desktop),
        port: new VaultPort(app, desktop),
        prepare: (palee) => (this.isStopped ? undefined : settings.load(palee)),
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
    this.plugin.changes.refresh();
  }
}
