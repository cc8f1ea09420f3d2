// Find topic: a search field over one layer of the knowledge tree, which the learner walks down.
import { Platform, TextComponent, type ButtonComponent } from 'obsidian';
import type { Layer } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { openNote } from '../ui/note-link';
import { ProgressPanel } from '../ui/progress';
import { topicMenu } from '../ui/topic-actions';
import { Breadcrumb } from './breadcrumb';
import { CreateTopicDialog } from './create-dialog';
import { drawNoMatch } from './no-match';
import { PathPrompt } from './path-prompt';
import { Results } from './results';
import { TopicDialog } from './topic-dialog';

/** Enough to open the dialog again as it was. */
export interface Search {
  query: string;
  folder: string;
  /** The folders that Back returns to, the latest last. */
  visited: string[];
}

export class FindDialog extends ChangeDialog {
  private readonly inputEl: HTMLInputElement;
  private readonly breadcrumb: Breadcrumb;
  private readonly progress: ProgressPanel;
  private readonly caveatEl: HTMLElement;
  private readonly results: Results;
  private readonly noMatchEl: HTMLElement;
  private readonly noneButton: ButtonComponent;
  private readonly hereButton: ButtonComponent;
  private readonly pathPrompt = new PathPrompt(this.context, (folder) => this.go(folder));
  private layer?: Layer;
  private isRejected = false;
  private searching = Promise.resolve();

  constructor(
    context: Context,
    private readonly search: Search = { query: '', folder: '', visited: [] },
  ) {
    super(context, 'Find topic', 'mod-wide', 'mod-tall', 'palee-find');
    const { contentEl } = this;
    this.inputEl = new TextComponent(contentEl)
      .setPlaceholder('A few words about the topic')
      .setValue(search.query)
      .onChange((query) => this.update({ query })).inputEl;
    this.inputEl.setAttr('enterkeyhint', 'go');
    this.inputEl.addEventListener('keydown', (event) => this.onKey(event));
    this.breadcrumb = new Breadcrumb(
      contentEl,
      () => this.back(),
      (folder) => this.go(folder),
    );
    this.progress = new ProgressPanel(contentEl);
    this.caveatEl = contentEl.createDiv({ cls: 'palee-aside palee-find-caveat', attr: { role: 'status' } });
    this.results = new Results(contentEl, this.inputEl, {
      confirm: ({ path, note }) => this.confirm(path, note),
      drill: (folder) => this.go(folder),
      isTopic: (note) => Boolean(context.core.palee?.topicAt(note)),
      menuOf: (topic) => topicMenu(context, topic, () => this.close()),
      open: (note, event) => {
        this.close();
        void openNote(this.app, note, { event });
      },
    });
    this.noMatchEl = contentEl.createDiv('palee-no-match');
    this.drawKeys();
    this.addButton('Go to folder', () => this.pathPrompt.open()).setTooltip(
      `Go to folder (${Platform.isMacOS ? '⌘' : 'Ctrl'} L)`,
    );
    this.noneButton = this.addButton('None of these', () => this.rejectResults());
    this.hereButton = this.addMainButton('Choose this folder', () => this.confirm(search.folder)).removeCta();
    for (const { buttonEl } of [this.noneButton, this.hereButton]) buttonEl.hide();
    this.scope.register(['Mod'], 'l', () => {
      this.pathPrompt.open();
      return false;
    });
  }

  override onOpen(): void {
    this.inputEl.focus();
    this.progress.signal.addEventListener('abort', () => this.close());
    this.context.changes.watch(this.lifetime, () => this.catchUp());
    this.catchUp();
  }

  override onClose(): void {
    this.progress.cancel();
    this.pathPrompt.close();
  }

  /** Indexes in a call of its own, since each keystroke cancels the search. If it fails, the search shows why. */
  private catchUp(): void {
    this.context.core.run((palee) => palee.prepareFind(), this.progress).catch(() => undefined);
    this.searching = this.find();
  }

  private update(change: Partial<Search>): void {
    Object.assign(this.search, change);
    this.isRejected = false;
    this.searching = this.find();
  }

  private async find(): Promise<void> {
    const { query, folder } = this.search;
    const layer = await this.preview((palee) => palee.find(query, folder));
    if (!layer) return;
    this.layer = layer;
    this.progress.el.remove();
    this.breadcrumb.show(layer.trail, layer.parent !== null || this.search.visited.length > 0);
    this.results.el.show();
    this.results.show(layer);
    this.drawOutcome(layer);
  }

  /** Such as when the folder has been deleted meanwhile. Back still leads out of it. */
  protected override onPreviewFailed(): void {
    this.layer = undefined;
    this.progress.el.remove();
    this.noMatchEl.empty();
    this.caveatEl.empty();
    for (const el of [this.results.el, this.noneButton.buttonEl, this.hereButton.buttonEl]) el.hide();
  }

  private drawOutcome(layer: Layer): void {
    const hasMatches = !this.isRejected && !this.results.isEmpty;
    this.results.el.toggle(hasMatches);
    this.caveatEl.setText((hasMatches && layer.caveat) || '');
    this.noneButton.buttonEl.toggle(hasMatches && layer.query !== '');
    this.hereButton.buttonEl.toggle(layer.parent !== null);
    this.noMatchEl.empty();
    if (hasMatches) return;
    drawNoMatch(this.noMatchEl, layer, {
      rephrase: () => {
        this.update({});
        this.inputEl.focus();
        this.inputEl.select();
      },
      browse: () => {
        this.inputEl.value = '';
        this.update({ query: '' });
        this.keepTyping();
      },
      searchEverywhere: () => this.go(''),
      create: () => this.handOver(new CreateTopicDialog(this.context, layer.new_topic, this.reopen)),
    });
  }

  private drawKeys(): void {
    if (Platform.isMobile) return;
    const back = `${Platform.isMacOS ? '⌥' : 'alt'} ↑`;
    const keys = { '↵': 'confirm', '→': 'drill deeper', [back]: 'back', 'shift ↵': 'none' };
    const el = this.buttonsEl.createDiv('palee-aside palee-find-keys');
    for (const [key, purpose] of Object.entries(keys)) {
      const hint = el.createSpan();
      hint.createSpan({ cls: 'prompt-instruction-command', text: key });
      hint.appendText(purpose);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const act = event.isComposing ? undefined : this.actionOf(event);
    if (!act) return;
    event.preventDefault();
    // A fast typist's Enter is meant for the results of what was typed, which may not be here yet.
    void this.settled().then(() => this.isShown && act());
  }

  private actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, altKey, shiftKey } = event;
    const { value, selectionStart } = this.inputEl;
    const onResults = (act: () => void) => () => this.layer && !this.isRejected && act();
    if (key === 'ArrowUp' && altKey) return () => this.back();
    if (key === 'Backspace' && value === '' && !event.repeat) return () => this.back();
    if (key === 'ArrowDown' || key === 'ArrowUp')
      return onResults(() => this.results.move(key === 'ArrowUp' ? -1 : 1));
    if (key === 'ArrowRight' && selectionStart === value.length && !event.repeat)
      return onResults(() => this.results.drill());
    if (key === 'Enter')
      return shiftKey ? () => this.rejectResults() : onResults(() => this.results.choose(event));
    return undefined;
  }

  private async settled(): Promise<void> {
    let awaited;
    do await (awaited = this.searching);
    while (awaited !== this.searching);
  }

  private go(folder: string): void {
    if (folder !== this.search.folder) this.search.visited.push(this.search.folder);
    this.update({ folder });
    this.keepTyping();
  }

  /** To the results that were rejected, else to the folder before, else to the one above. */
  private back(): void {
    const { folder, visited } = this.search;
    // A folder that has been deleted has no layer, and Back then leads to the root.
    const above = this.layer?.parent ?? '';
    this.update({ folder: this.isRejected ? folder : (visited.pop() ?? above) });
    this.keepTyping();
  }

  private rejectResults(): void {
    if (!this.layer?.query) return;
    this.isRejected = true;
    this.breadcrumb.show(this.layer.trail, true);
    this.drawOutcome(this.layer);
    this.keepTyping();
  }

  /** Not on a phone, whose keyboard would cover the results again. */
  private keepTyping(): void {
    if (!Platform.isMobile) this.inputEl.focus();
  }

  private confirm(folder: string, matchedNote: string | null = null): void {
    this.handOver(new TopicDialog(this.context, folder, matchedNote, this.reopen));
  }

  private handOver(next: ChangeDialog): void {
    this.close();
    next.open();
  }

  private readonly reopen = (): void => new FindDialog(this.context, this.search).open();
}
