// Decides when the vault is checked. A check reads every note, so it waits until someone can see the result.
import { Component } from 'obsidian';
import type { CheckReport, Progress } from '../../../bridge/core';
import type PaleePlugin from '../../main';

/** After a check, the core rests this many times as long, so that typing beside the view cannot keep it busy. */
const REST = 2;

export interface Audience {
  isInSight(): boolean;
  onChecking(progress?: Progress): void;
  onReport(report: CheckReport): void;
  onFailure(thrown: unknown): void;
}

export class Checker extends Component {
  private isStale = true;
  private running?: AbortController;
  private timer?: number;
  private restsUntil = 0;

  constructor(
    private readonly plugin: PaleePlugin,
    private readonly audience: Audience,
  ) {
    super();
  }

  override onload(): void {
    this.plugin.changes.watch(this, () => {
      this.isStale = true;
      this.catchUp();
    });
  }

  override onunload(): void {
    window.clearTimeout(this.timer);
    this.running?.abort();
  }

  /** Checks if notes have changed since the last check and the result is in sight. */
  catchUp(): void {
    if (!this.isStale || this.running || !this.audience.isInSight()) return;
    this.audience.onChecking();
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), this.restsUntil - performance.now());
  }

  async check(): Promise<void> {
    window.clearTimeout(this.timer);
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.audience.onChecking();
    let began = performance.now();
    const onProgress = (progress: Progress) => signal.aborted || this.audience.onChecking(progress);
    try {
      const report = await this.plugin.core.run(
        async (palee) => {
          if (signal.aborted) return undefined;
          // Not before: the check may have waited behind the very change that it should show.
          this.isStale = false;
          began = performance.now();
          return palee.checkVault(false);
        },
        { signal, onProgress },
      );
      if (report && !signal.aborted) this.audience.onReport(report);
    } catch (error) {
      this.isStale &&= signal.aborted;
      if (!signal.aborted) this.audience.onFailure(error);
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.restsUntil = performance.now() + REST * (performance.now() - began);
    this.catchUp();
  }
}
