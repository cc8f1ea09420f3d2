// Says where the selected topic stands, what it needs and unlocks, and what can be done with it.
import { ButtonComponent, setIcon } from 'obsidian';
import type { MapFocus, MapRecall, Neighbours, TopicState } from '../../../bridge/core';
import type { Context } from '../../context';
import { addMenuButton } from '../../ui/controls';
import { namesNote, openNote } from '../../ui/note-link';
import { formatNumber } from '../../ui/numbers';
import { actionsFor, topicMenu } from '../../ui/topic-actions';
import { addStateIcon, STATES } from '../states';

export class TopicPanel {
  private readonly el: HTMLElement;
  private shown = '';

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
    private readonly events: { onGoTo: (path: string) => void; onClose: () => void },
  ) {
    this.el = parent.createEl('aside', 'palee-map-panel');
    this.el.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      events.onClose();
    });
    this.el.hide();
  }

  show(focus: MapFocus | undefined, recall?: MapRecall | null): void {
    const shown = JSON.stringify([focus, recall]);
    if (shown === this.shown) return;
    this.shown = shown;
    const focused = this.el.findAll('button').findIndex((button) => button.isActiveElement());
    this.el.empty();
    this.el.toggle(focus !== undefined);
    if (focus) this.draw(focus, recall);
    this.el.findAll('button')[focused]?.focus();
  }

  private draw(
    { topic: { title, path, state }, standing, needs, unlocks }: MapFocus,
    recall?: MapRecall | null,
  ): void {
    const header = this.el.createDiv('palee-map-panel-header');
    header.createDiv({
      cls: 'palee-map-panel-title',
      text: title,
      attr: { role: 'heading', 'aria-level': 2, 'data-note': path },
    });
    addMenuButton(header, () => topicMenu(this.context, path));
    const close = header.createEl('button', {
      cls: 'clickable-icon',
      attr: { 'aria-label': 'Clear selection' },
    });
    setIcon(close, 'x');
    close.addEventListener('click', this.events.onClose);
    const standingEl = this.el.createDiv('palee-map-standing');
    addStateIcon(standingEl, state);
    standingEl.createEl('strong', { text: STATES[state].label });
    standingEl.createSpan({ text: recall ? `${standing} ${recall.words}.` : standing });

    this.drawActions(path, state);
    this.drawNeighbours('Needs', 'needs', needs);
    this.drawNeighbours('Unlocks', 'unlocks', unlocks);
  }

  private drawActions(path: string, state: TopicState): void {
    const { context } = this;
    const el = this.el.createDiv('palee-map-actions');
    const open = new ButtonComponent(el)
      .setButtonText('Open')
      .setCta()
      .onClick(() => openNote(context.app, path));
    for (const { button, run } of actionsFor(context, path)) {
      if (!button) continue;
      const added = new ButtonComponent(el).setButtonText(button.text).onClick(() => run(context, path));
      if (button.mainFor !== state) continue;
      added.setCta();
      open.removeCta();
    }
  }

  private drawNeighbours(heading: string, kind: string, { total, topics }: Neighbours): void {
    if (total === 0) return;
    const section = this.el.createDiv({ cls: 'palee-map-neighbours', attr: { 'data-kind': kind } });
    section.createDiv({ cls: 'palee-map-neighbours-heading', text: `${heading} ${formatNumber(total)}` });
    for (const { title, path, state } of topics) {
      const button = namesNote(section.createEl('button', 'palee-map-neighbour'), path);
      addStateIcon(button, state);
      button.createSpan({ cls: 'palee-map-title', text: title });
      button.addEventListener('click', () => this.events.onGoTo(path));
    }
    if (total > topics.length)
      section.createDiv({ cls: 'palee-aside', text: `And ${formatNumber(total - topics.length)} more.` });
  }
}
