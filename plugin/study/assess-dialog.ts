// Four questions about a topic, with the mastery that the answers come to and what that unlocks.
import { Platform, type ButtonComponent } from 'obsidian';
import type { AssessPreview, AssessRequest, PillarPrompt, Receipt } from '../../bridge/core';
import type { Context } from '../context';
import { ChangeDialog } from '../ui/change-dialog';
import { addBar, addButton, addKey } from '../ui/controls';
import { namesNote } from '../ui/note-link';

export class AssessDialog extends ChangeDialog {
  private readonly request: AssessRequest;
  private readonly outcomeEl = this.footerEl.createDiv({
    cls: 'palee-assess-outcome',
    attr: { role: 'status' },
    prepend: true,
  });
  private readonly saveButton: ButtonComponent;
  private isAnswered = false;
  /** Whether the button says that it replaces a value of the learner's own. */
  private replaces = false;

  constructor(
    context: Context,
    preview: AssessPreview,
    private readonly onSaved?: (receipt: Receipt) => void,
  ) {
    super(context, `Assess ${preview.topic.title}`, 'mod-wide', 'palee-assess');
    this.request = { topic: preview.topic.path };
    namesNote(this.titleEl, preview.topic.path);
    for (const question of preview.questions) this.drawQuestion(question);
    if (!Platform.isMobile)
      this.buttonsEl.createDiv({
        cls: 'palee-aside',
        text: 'Keys 1 to 5 answer and move on. Then Enter saves.',
      });
    this.addButton('Cancel', () => this.close());
    this.saveButton = this.addMainButton('Save', () => this.save());
    this.drawOutcome(preview);
  }

  private drawQuestion(question: PillarPrompt): void {
    const el = this.contentEl.createDiv({
      cls: 'palee-pillar-field',
      attr: {
        role: 'radiogroup',
        'aria-labelledby': `palee-${question.pillar}`,
        'data-pillar': question.pillar,
      },
    });
    const headEl = el.createDiv('palee-pillar-field-head');
    headEl.createSpan({ text: question.question, attr: { id: `palee-${question.pillar}` } });
    headEl.createSpan({ cls: 'palee-aside', text: question.name });
    if (question.own_value === null) return this.drawAnswers(el, question);
    const ownEl = el.createDiv('palee-pillar-field-own');
    ownEl.createSpan({ text: `The note has your own "${question.pillar}: ${question.own_value}" here.` });
    const answerAnyway = () => {
      ownEl.remove();
      this.drawAnswers(el, question);
      el.querySelector('input')?.focus();
    };
    addButton(ownEl, 'Answer in its place', answerAnyway, 'palee-small');
  }

  private drawAnswers(el: HTMLElement, { pillar, answers, score }: PillarPrompt): void {
    const answersEl = el.createDiv('palee-answers');
    // Where there is no room to describe every answer, the chosen one is described below them.
    const chosenEl = el.createDiv('palee-answer-chosen');
    const inputs = answers.map((answer, place) => {
      const answerEl = answersEl.createEl('label', 'palee-answer');
      const input = answerEl.createEl('input', { type: 'radio', attr: { name: `palee-${pillar}` } });
      addKey(answerEl.createSpan({ cls: 'palee-answer-name', text: answer.name }), String(place + 1));
      answerEl.createSpan({ cls: 'palee-answer-description', text: answer.description });
      input.checked = answer.score === score;
      const showChosen = () => {
        for (const other of answersEl.findAll('.palee-answer'))
          other.toggleClass('is-chosen', other === answerEl);
        chosenEl.setText(answer.description);
      };
      if (input.checked) showChosen();
      input.addEventListener('click', () => {
        showChosen();
        this.request[pillar] = String(answer.score);
        this.isAnswered = true;
        void this.update();
      });
      return input;
    });
    // 1 to 5 answer and move on, so that four keys and Enter assess a topic.
    answersEl.addEventListener('keydown', (event) => {
      const input = inputs[Number(event.key) - 1];
      if (!input) return;
      input.click();
      this.saveButton.setDisabled(false);
      (
        el.nextElementSibling?.querySelector<HTMLElement>('input, button') ?? this.saveButton.buttonEl
      ).focus();
    });
  }

  private async update(): Promise<void> {
    const preview = await this.preview((palee) => palee.previewAssessment(this.request));
    if (preview) this.drawOutcome(preview);
  }

  private drawOutcome({ mastery, needed, is_mastered, summary, unlocks, replaces }: AssessPreview): void {
    const { outcomeEl } = this;
    outcomeEl.empty();
    outcomeEl.toggleClass('is-mastered', is_mastered);
    outcomeEl.createDiv({ cls: 'palee-summary', text: summary });
    addBar(outcomeEl, summary, mastery).setCssProps({ '--palee-mark': String(needed) });
    if (unlocks) outcomeEl.createDiv({ cls: 'palee-aside', text: unlocks });
    if (replaces) outcomeEl.createDiv({ cls: 'palee-aside mod-warning', text: replaces });
    this.replaces = replaces !== null;
    this.saveButton.setButtonText(this.replaces ? 'Replace and save' : 'Save').setDisabled(!this.isAnswered);
  }

  private async save(): Promise<void> {
    const request = { ...this.request, replace: this.replaces };
    await this.change((palee) => palee.assess(request));
  }

  protected override report(receipt: Receipt): void {
    if (this.onSaved) this.onSaved(receipt);
    else super.report(receipt);
  }
}
