// The study commands of the palette, to which a learner can give hotkeys.
import { ButtonComponent, Notice } from 'obsidian';
import type { StuckReport } from '../../bridge/core';
import type { Context, Registry } from '../context';
import { QUIZ_ICON, quizMe } from '../quiz';
import { runWithProgress, showReceipt } from '../ui/notices';
import { addTopicCommand } from '../ui/topic-actions';
import { assessTopic, openProgress, openToday, study } from './actions';
import { chosenScope } from './chosen-scope';
import { ExamDialog } from './exam/dialog';
import { ReviewView } from './review/view';
import { ScopePicker } from './scope-picker';
import { DiagnosisDialog } from './stuck/dialog';
import { ICONS } from './view-types';

// Commands are registered before the core runs, so they cannot ask it for these.
const GRADE_NAMES = ['blank', 'barely', 'almost', 'hard', 'good', 'easy'];
const OFFER_MILLIS = 12_000;

export function registerCommands(context: Context, registry: Registry): void {
  const add = (id: string, name: string, icon: string, callback: () => unknown) =>
    registry.addCommand({ id, name, icon, callback });
  add('open-today', 'Open today', ICONS.today, () => openToday(context));
  add('study', 'Start studying', ICONS.review, () => study(context));
  add('quiz-scope', 'Quiz me on a track, folder or tag', QUIZ_ICON, () => {
    const picker = new ScopePicker(context, ({ part, name }) => quizMe(context, { scope: { [part]: name } }));
    picker.setPlaceholder('Quiz me on a track, folder or tag');
    picker.open();
  });
  add('open-progress', 'Open progress', ICONS.progress, () => openProgress(context));
  add('narrow-today', 'Narrow today to a track, folder or tag', ICONS.narrow, () =>
    new ScopePicker(context, ({ part, name }) => openToday(context, { [part]: name })).open(),
  );
  add('set-exam', 'Set an exam', ICONS.exam, () =>
    new ExamDialog(context, { scope: chosenScope(context) }).open(),
  );
  // Not among the topic actions: six grades would crowd every menu.
  for (const [grade, name] of GRADE_NAMES.entries()) {
    addTopicCommand(context, registry, {
      id: `grade-${grade}`,
      name: `Grade current topic: ${grade} (${name})`,
      icon: ICONS.review,
      run: (_, topic) => gradeTopic(context, topic, grade),
    });
  }
}

async function gradeTopic(context: Context, topic: string, grade: number): Promise<void> {
  const flow = context.app.workspace.getActiveViewOfType(ReviewView)?.flow;
  if (flow?.sheet?.topic.path === topic) {
    void flow.reveal();
    return flow.grade(grade);
  }
  const receipt = await runWithProgress(context, (palee) => palee.review({ topic, grade: String(grade) }));
  if (!receipt) return;
  // An early pass changes no note, so no event tells the views of it.
  context.changes.refresh();
  showReceipt(context, receipt);
  if (receipt.diagnosis) offerDiagnosis(context, receipt);
  if (!receipt.offer_assessment && !receipt.stalled) return;
  const offer = createFragment();
  offer.createDiv({ text: receipt.stalled?.message ?? `Have you mastered ${receipt.topic.title}?` });
  new ButtonComponent(offer.createDiv('palee-notice-actions'))
    .setButtonText('Assess')
    .onClick(() => assessTopic(context, topic));
  new Notice(offer, OFFER_MILLIS);
}

function offerDiagnosis(context: Context, report: StuckReport): void {
  const offer = createFragment();
  offer.createDiv({ text: report.diagnosis ?? '' });
  new ButtonComponent(offer.createDiv('palee-notice-actions'))
    .setButtonText('Show more')
    .onClick(() => new DiagnosisDialog(context, report).open());
  new Notice(offer, OFFER_MILLIS);
}
