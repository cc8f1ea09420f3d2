// The notes of the running session, checkpointed while they are typed.
import { Component, debounce } from 'obsidian';
import { problemOf } from '../core/failure';
import type { Context } from '../context';

const CHECKPOINT_MILLIS = 700;

const shown = new Set<NotesField>();

/** False if some notes could not be saved, which their field shows. */
export async function saveTypedNotes(): Promise<boolean> {
  return (await Promise.all([...shown].map((field) => field.save()))).every(Boolean);
}

export class NotesField extends Component {
  readonly statusEl = createSpan({ cls: 'palee-aside', attr: { role: 'status' } });
  private readonly inputEl: HTMLTextAreaElement;
  /** Further typing does not put it off, so at most a moment's words can be lost. */
  private readonly saveSoon = debounce(() => void this.save(), CHECKPOINT_MILLIS, false);
  private saved: string;

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
    notes: string,
  ) {
    super();
    this.inputEl = parent.createEl('textarea', {
      attr: { rows: 4, placeholder: 'Jot down what you notice…', 'aria-label': 'Session notes' },
    });
    this.inputEl.value = this.saved = notes;
  }

  override onload(): void {
    shown.add(this);
    this.registerDomEvent(this.inputEl, 'input', () => {
      this.statusEl.empty();
      this.saveSoon();
    });
    this.registerDomEvent(this.inputEl, 'blur', () => void this.save());
    // A phone may end an app that is out of sight without another word.
    this.registerDomEvent(this.inputEl.doc, 'visibilitychange', () => void this.save());
  }

  override onunload(): void {
    shown.delete(this);
    void this.save();
  }

  focus(): void {
    this.inputEl.focus();
  }

  /** False if the notes could not be saved, which is shown. */
  async save(): Promise<boolean> {
    const { inputEl, statusEl } = this;
    this.saveSoon.cancel();
    try {
      await this.context.core.runEvenIfStopping(async (palee) => {
        const typed = inputEl.value;
        if (typed === this.saved) return;
        const theirs = await palee.checkpointSession(typed);
        const isCurrent = inputEl.value === typed;
        this.saved = typed;
        if (theirs) inputEl.setRangeText(`\n${theirs}`, inputEl.value.length, inputEl.value.length);
        statusEl.removeClass('mod-warning');
        statusEl.setText(isCurrent ? 'Draft saved' : '');
      });
      return true;
    } catch (error) {
      statusEl.addClass('mod-warning');
      statusEl.setText(`Not saved. ${problemOf(error).message}`);
      return false;
    }
  }
}
