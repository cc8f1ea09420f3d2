// The last step: the course on the map, its prerequisites to tick, and the one confirmation.
import type { CourseProposal } from '../../../bridge/core';
import type { Context } from '../../context';
import { study } from '../../study';
import { ChangeDialog } from '../../ui/change-dialog';
import { findMyLevel } from '../../ui/find-level';
import { addLink } from '../../ui/note-link';
import { count } from '../../ui/numbers';
import { addSummary } from '../../ui/summary';
import { MapCanvas } from '../map/canvas';
import { SuggestionList } from '../suggestion-list';

interface EarlierStep {
  isEdited: boolean;
  reopen: () => void;
}

export class ProposalDialog extends ChangeDialog {
  private readonly summaryEl = addSummary(this.contentEl, '');
  private readonly canvas = new MapCanvas(this.contentEl.createDiv('palee-map palee-start-map'), {
    onSelect: (path) => this.list.reveal(path),
    onOpen: () => undefined,
    onMenu: () => undefined,
    onSearch: () => undefined,
  });
  private readonly list = new SuggestionList(this.contentEl, () => void this.drawMap());
  private drawing = new AbortController();

  constructor(
    context: Context,
    private readonly proposal: CourseProposal,
    private readonly earlier: EarlierStep,
  ) {
    super(context, proposal.name, 'mod-wide', 'mod-tall', 'palee-start');
    const text = 'Only properties are added to your notes. One undo takes it all back.';
    this.buttonsEl.createDiv({ cls: 'palee-aside', text });
    this.addButton('Back', () => this.goBack());
    const action = proposal.is_started ? `Add ${count(proposal.notes, 'note')}` : 'Start the course';
    this.addMainButton(action, () => this.start());
    if (proposal.is_started) return;
    const offerEl = this.contentEl.createDiv({ cls: 'palee-aside', text: 'Know some of this already? ' });
    addLink(offerEl, 'Start, and find my level', () => void this.start(true));
  }

  override async onOpen(): Promise<void> {
    const observer = new ResizeObserver(() => this.canvas.onResize(undefined));
    observer.observe(this.canvas.el);
    this.lifetime.register(() => observer.disconnect());
    this.lifetime.register(() => this.drawing.abort());
    this.list.show(this.proposal.suggestions);
    await this.drawMap();
  }

  protected override get isEdited(): boolean {
    return this.earlier.isEdited || this.list.isEdited;
  }

  private goBack(): void {
    if (this.list.isEdited) return this.leave(this.earlier.reopen);
    this.closeNow();
    this.earlier.reopen();
  }

  private async drawMap(): Promise<void> {
    this.drawing.abort();
    const { signal } = (this.drawing = new AbortController());
    const map = await this.preview((palee) =>
      Promise.resolve(palee.proposedMap(this.proposal.id, this.list.places)),
    );
    if (!map) return;
    this.summaryEl.setText(map.summary);
    await this.canvas.show(map, undefined, signal);
  }

  private async start(findsLevel = false): Promise<void> {
    const { id, name } = this.proposal;
    let topic: string | undefined;
    const done = await this.change(async (palee) => {
      const { first, receipt } = await palee.startCourse(id, this.list.places);
      topic = first ?? undefined;
      return receipt;
    });
    if (done && findsLevel) await findMyLevel(this.context, { track: name });
    else if (topic) await study(this.context, { topic, scope: { track: name } });
  }
}
