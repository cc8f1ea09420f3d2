// Starts a quiz, from wherever it is asked for.
import type { View } from 'obsidian';
import type { QuizRequest, Subject } from '../../bridge/core';
import type { Context } from '../context';
import { runWithProgress } from '../ui/notices';
import { showTab } from '../ui/stage';

export const QUIZ_VIEW = 'palee-quiz';
export const QUIZ_ICON = 'message-circle-question';

/** The part of the Quiz tab that is needed here. Its class imports this file, so it is not imported back. */
export interface QuizTab extends View {
  /** Shows the quiz's current page, and takes the focus. */
  enter(): Promise<void>;
}

/** Shows its own failure, and never rejects. */
export async function quizMe(context: Context, subject: Subject, more: QuizRequest = {}): Promise<void> {
  const hasStarted = await runWithProgress(context, async (palee) => {
    await palee.startQuiz({ ...more, subject });
    return true;
  });
  if (hasStarted) await ((await showTab(context, QUIZ_VIEW)) as QuizTab).enter();
}
