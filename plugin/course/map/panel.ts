// Says where the selected topic stands, what it needs and unlocks, and what can be done with it.
import { ButtonComponent, setIcon } from 'obsidian';
import type { MapFocus, Neighbours } from '../../../bridge/core';
import type PaleePlugin from '../../main';
import { grouped } from '../../ui/numbers';
import { addStateIcon, STATES } from '../states';
import { ACTIONS, mainAction } from './actions';

export class TopicPanel {
  private readonly el: HTMLElement;
  private shown = '';

  constructor(
    private readonly plugin: PaleePlugin,
    parent: HTMLElement,
    private readonly events: { onGoTo: (path: string) => void; onClose: () => void },
  ) {
    this.el = parent.createEl('aside', 'palee-map-panel');
    this.el.addEventListener('keydown', ({ key }) => key === 'Escape' && events.onClose());
    this.el.hide();
  }

  show(focus: MapFocus | undefined): void {
    const shown = JSON.stringify(focus ?? null);
    if (shown === this.shown) return;
    this.shown = shown;
    const focused = this.el.findAll('button').findIndex((button) => button.isActiveElement());
    this.el.empty();
    this.el.toggle(focus !== undefined);
    if (focus) this.draw(focus);
    this.el.findAll('button')[focused]?.focus();
  }

  private draw({ topic: { title, path, state }, standing, needs, unlocks }: MapFocus): void {
    const header = this.el.createDiv('palee-map-panel-header');
    header.createDiv({
      cls: 'palee-map-panel-title',
      text: title,
      attr: { role: 'heading', 'aria-level': 2 },
    });
    const close = header.createEl('button', {
      cls: 'clickable-icon',
      attr: { 'aria-label': 'Clear selection' },
    });
    setIcon(close, 'x');
    close.addEventListener('click', this.events.onClose);
    const standingEl = this.el.createDiv('palee-map-standing');
    addStateIcon(standingEl, state);
    standingEl.createEl('strong', { text: STATES[state].label });
    standingEl.createSpan({ text: standing });

    const actionsEl = this.el.createDiv('palee-map-actions');
    for (const action of ACTIONS) {
      const button = new ButtonComponent(actionsEl)
        .setButtonText(action.name)
        .onClick(() => void action.run(this.plugin, path));
      if (action === mainAction(state)) button.setCta();
    }
    this.drawNeighbours('Needs', 'needs', needs);
    this.drawNeighbours('Unlocks', 'unlocks', unlocks);
  }

  private drawNeighbours(heading: string, kind: string, { total, topics }: Neighbours): void {
    if (total === 0) return;
    const section = this.el.createDiv({ cls: 'palee-map-neighbours', attr: { 'data-kind': kind } });
    section.createDiv({ cls: 'palee-map-neighbours-heading', text: `${heading} ${grouped(total)}` });
    for (const { title, path, state } of topics) {
      const button = section.createEl('button', 'palee-map-neighbour');
      addStateIcon(button, state);
      button.createSpan({ cls: 'palee-map-title', text: title });
      button.addEventListener('click', () => this.events.onGoTo(path));
    }
    if (total > topics.length)
      section.createDiv({ cls: 'palee-aside', text: `And ${grouped(total - topics.length)} more.` });
  }
}
