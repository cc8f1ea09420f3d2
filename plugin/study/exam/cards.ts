// An exam in Today, and its road in Progress.
import { setIcon } from 'obsidian';
import type { ExamReport } from '../../../bridge/core';
import type { Context } from '../../context';
import { QUIZ_ICON, quizMe } from '../../quiz';
import { addButton, addIconButton } from '../../ui/controls';
import { runWithProgress } from '../../ui/notices';
import { drawCurve } from '../progress/curve';
import { ICONS } from '../view-types';
import { ExamDialog } from './dialog';

export function drawExamCard(context: Context, parent: HTMLElement, exam: ExamReport): void {
  const el = parent.createDiv('palee-today-card palee-exam');
  drawStanding(context, el, exam);
  const { name, minutes_needed: needed } = exam;
  if (needed === null) return;
  const take = async () => {
    await runWithProgress(context, (palee) => palee.setExam({ name, minutes: String(needed) }));
    context.changes.refresh();
  };
  addButton(el, `Plan ${needed} minutes a day`, take, 'palee-small');
}

export function drawExamRoad(context: Context, parent: HTMLElement, exam: ExamReport, today: string): void {
  const el = parent.createDiv('palee-report-card palee-exam');
  drawStanding(context, el, exam);
  if (exam.road.length < 2) return;
  const allRead = exam.all_read_on;
  drawCurve(el, {
    label: `The road to ${exam.name}: ${exam.detail}`,
    solid: exam.road,
    dashed: exam.without_study,
    names: { [today]: 'Today', ...(allRead && allRead > today && { [allRead]: 'All read' }) },
    dots: exam.road.slice(-1),
  });
  el.createDiv({ cls: 'palee-aside', text: 'Estimated recall with the plan. Dashed: with no more study.' });
}

function drawStanding(context: Context, el: HTMLElement, exam: ExamReport): void {
  const headEl = el.createDiv('palee-exam-head');
  setIcon(headEl.createSpan('palee-exam-icon'), ICONS.exam);
  const titleEl = headEl.createDiv({ cls: 'palee-exam-name', text: exam.name });
  titleEl.createSpan({ cls: 'palee-exam-when', text: ` · ${exam.when}` });
  addIconButton(headEl, QUIZ_ICON, 'Quiz me', () => quizMe(context, { scope: exam.scope, is_stored: true }));
  addIconButton(headEl, 'pencil', 'Change the exam', () => new ExamDialog(context, exam).open());
  el.createDiv({ cls: 'palee-aside', text: exam.detail });
  const verdictEl = el.createDiv({ cls: 'palee-exam-verdict', text: exam.verdict });
  verdictEl.toggleClass('mod-warning', !exam.on_track && exam.days_left > 0);
  if (exam.problem) el.createDiv({ cls: 'palee-aside mod-warning', text: exam.problem.message });
}
