// Keeps the core's index current, and tells views when it has caught up with the vault.
import { Component, debounce, Events, type App, type TAbstractFile } from 'obsidian';
import type { CoreLink } from '../core/link';

const SETTLE_MILLIS = 150;

export class VaultChanges extends Component {
  private readonly events = new Events();
  private readonly refreshSoon = debounce(() => this.refresh(), SETTLE_MILLIS);
  private isQueued = false;
  private isStopped = false;

  constructor(
    private readonly app: App,
    private readonly core: CoreLink,
  ) {
    super();
  }

  /** Calls `listener` after the first scan and after notes or settings change, until `owner` unloads. */
  watch(owner: Component, listener: () => void): void {
    owner.registerEvent(this.events.on('change', listener));
  }

  /** Also for a change that raises no vault event, such as to PALEE's own hidden records. */
  refresh(): void {
    if (this.isQueued || this.isStopped) return;
    this.isQueued = true;
    const catchUp = this.core.run((palee) => {
      this.isQueued = false;
      return palee.refresh();
    });
    // A failure is dropped here: each view gets it again from its own call, and shows it.
    void catchUp.catch(() => undefined).then(() => this.events.trigger('change'));
  }

  override onload(): void {
    // Until the layout is ready, `create` fires for every file of the vault.
    this.app.workspace.onLayoutReady(() => this.isStopped || this.listen());
  }

  override onunload(): void {
    this.isStopped = true;
    this.refreshSoon.cancel();
  }

  private listen(): void {
    const { vault } = this.app;
    // Our own writes fire these in the middle of an operation, so they only mark the path.
    const touch = ({ path }: TAbstractFile) => {
      this.core.palee?.touch(path);
      this.refreshSoon();
    };
    this.registerEvent(vault.on('create', touch));
    this.registerEvent(vault.on('modify', touch));
    this.registerEvent(vault.on('delete', touch));
    this.registerEvent(vault.on('rename', touch));
  }
}
