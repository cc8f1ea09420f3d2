// What the learner chooses in the preview of an import: a name, some options, and which topics in which order.
import { TextComponent } from 'obsidian';
import type { PlanPreview, PlanPreviewRequest } from '../../bridge/core';
import { count } from '../ui/numbers';

class Tick {
  private readonly labelEl: HTMLElement;
  private readonly textEl: HTMLElement;
  readonly box: HTMLInputElement;

  constructor(parent: HTMLElement, onChange: () => void) {
    this.labelEl = parent.createEl('label');
    this.box = this.labelEl.createEl('input', { type: 'checkbox' });
    this.box.addEventListener('change', onChange);
    this.textEl = this.labelEl.createSpan();
  }

  show(isOffered: boolean, text: string): void {
    this.labelEl.toggle(isOffered);
    this.textEl.setText(text);
  }
}

export class Choices {
  private readonly el: HTMLElement;
  private readonly name: TextComponent;
  private readonly orderOnly: Tick;
  private readonly supporting: Tick;
  private readonly archive: Tick;
  private readonly restore: Tick;
  private readonly yaml: Tick;
  private readonly unticked = new Set<string>();
  private moves: [string, number][] = [];

  constructor(
    parent: HTMLElement,
    private readonly on: { change: () => void; type: () => void; toggleYaml: () => void },
  ) {
    this.el = parent.createDiv('palee-roadmap-choices');
    this.name = new TextComponent(this.el).onChange(on.type);
    this.name.inputEl.setAttr('aria-label', 'Name of the course');
    this.orderOnly = new Tick(this.el, on.change);
    this.supporting = new Tick(this.el, on.change);
    this.archive = new Tick(this.el, on.change);
    this.restore = new Tick(this.el, on.change);
    this.yaml = new Tick(this.el, on.toggleYaml);
    this.el.hide();
  }

  get request(): PlanPreviewRequest {
    return {
      title: this.name.getValue(),
      supporting: this.supporting.box.checked,
      arrangement: {
        unticked: [...this.unticked],
        moves: this.moves,
        order_only: this.orderOnly.box.checked,
      },
      options: { archive_dropped: this.archive.box.checked, restore_prerequisites: this.restore.box.checked },
    };
  }

  get isArranged(): boolean {
    return this.unticked.size + this.moves.length > 0;
  }

  get showsYaml(): boolean {
    return this.yaml.box.checked;
  }

  /** `hasYaml` is false where the text in sight is the YAML already. */
  show(plan: PlanPreview | undefined, hasYaml: boolean): void {
    this.el.toggle(plan !== undefined);
    if (!plan) return;
    const { title, dropped, removed_prerequisites: removed, total } = plan.preview;
    this.name.setPlaceholder(`Name: ${title}`).inputEl.toggle(plan.draft_summary !== null);
    this.orderOnly.show(total > 1 || this.orderOnly.box.checked, 'Order only, lock nothing');
    this.supporting.show(plan.has_supporting, 'Include supporting notes');
    this.archive.show(dropped.length > 0, `Archive ${count(dropped.length, 'dropped topic')}`);
    this.restore.show(removed.length > 0, `Put back ${count(removed.length, 'prerequisite')}`);
    this.yaml.show(hasYaml || this.showsYaml, 'Show YAML');
  }

  tick(id: string, isTicked: boolean): void {
    if (isTicked) this.unticked.delete(id);
    else this.unticked.add(id);
    this.on.change();
  }

  move(id: string, places: number): void {
    this.moves.push([id, places]);
    this.on.change();
  }

  hideYaml(): void {
    this.yaml.box.checked = false;
  }

  /** For when the YAML, which has all of these in it, becomes the source. */
  forget(): void {
    this.unticked.clear();
    this.moves = [];
    this.name.setValue('');
    this.orderOnly.box.checked = this.yaml.box.checked = false;
  }
}
