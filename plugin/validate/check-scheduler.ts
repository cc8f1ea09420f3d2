// Decides when the vault is checked. A check reads every note, so it waits until someone can see the result.
import { Component } from 'obsidian';
import type { CheckReport, Progress } from '../../bridge/core';
import type { Context } from '../context';

/** After a check, the core rests this many times as long, so that typing beside the view cannot keep it busy. */
const REST_FACTOR = 2;

export interface CheckListener {
  isInSight(): boolean;
  onChecking(progress?: Progress): void;
  onReport(report: CheckReport): void;
  onFailure(thrown: unknown): void;
}

export class CheckScheduler extends Component {
  private isStale = true;
  private running?: AbortController;
  private timer?: number;
  private restsUntil = 0;

  constructor(
    private readonly context: Context,
    private readonly listener: CheckListener,
  ) {
    super();
  }

  override onload(): void {
    this.context.changes.watch(this, () => {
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
    if (!this.isStale || this.running || !this.listener.isInSight()) return;
    this.listener.onChecking();
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), this.restsUntil - performance.now());
  }

  async check(): Promise<void> {
    window.clearTimeout(this.timer);
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.listener.onChecking();
    let began = performance.now();
    const onProgress = (progress: Progress) => signal.aborted || this.listener.onChecking(progress);
    try {
      const report = await this.context.core.run(
        async (palee) => {
          if (signal.aborted) return undefined;
          // Set only now: a change that was made while the check waited in the queue is part of this check.
          this.isStale = false;
          began = performance.now();
          return palee.checkVault(false);
        },
        { signal, onProgress },
      );
      if (report && !signal.aborted) this.listener.onReport(report);
    } catch (error) {
      this.isStale &&= signal.aborted;
      if (!signal.aborted) this.listener.onFailure(error);
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.restsUntil = performance.now() + REST_FACTOR * (performance.now() - began);
    this.catchUp();
  }
}
