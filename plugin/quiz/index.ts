// Registers quizzes, and gives the study loop what it needs to ask a topic's questions.
import { TFile, TFolder } from 'obsidian';
import type { Context, Registry, TopicAction } from '../context';
import { currentNote } from '../ui/current-topic';
import { onFileMenu, onlyTopic } from '../ui/file-menu';
import { registerMakeQuestion } from './make-question';
import { QUIZ_ICON, QUIZ_VIEW, quizMe } from './start';
import { QuizView } from './view';

export { QUIZ_ICON, quizMe };
export { drawLastMove, QUESTION_KEYS, QuestionCard } from './card';
export { drawReread, drawTopicQuestions, drawWeakQuestions } from './lists';

export const QUIZ_ACTION: TopicAction = {
  id: 'quiz-topic',
  name: 'Quiz me',
  commandName: 'Quiz me on current topic',
  icon: QUIZ_ICON,
  run: (context, name) => quizMe(context, { name }),
};

export function registerQuiz(context: Context, registry: Registry): void {
  registry.registerView(QUIZ_VIEW, (leaf) => new QuizView(leaf, context));
  registry.addCommand({
    id: 'quiz-note',
    name: 'Quiz me on current note',
    icon: QUIZ_ICON,
    checkCallback: (checking) => {
      const note = currentNote(context);
      if (note?.extension !== 'md' || onlyTopic(context, [note]) !== undefined) return false;
      if (!checking) void quizMe(context, { name: note.path });
      return true;
    },
  });
  registry.addCommand({
    id: 'quiz-missed',
    name: 'Drill missed questions',
    icon: QUIZ_ICON,
    callback: () => quizMe(context, {}, { only_missed: true }),
  });
  // A topic has it among its actions.
  onFileMenu(context, (add, chosen) => {
    const [file] = chosen;
    const fits = file instanceof TFolder || (file instanceof TFile && file.extension === 'md');
    if (fits && chosen.length === 1 && onlyTopic(context, chosen) === undefined)
      add('Quiz me', QUIZ_ICON, () => quizMe(context, { name: file.path }));
  });
  registerMakeQuestion(context, registry);
}
