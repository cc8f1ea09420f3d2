import type { Command } from 'commander';
import { addAnswer } from './answer';
import { addQuestions, addQuiz } from './questions';

export const quizCommands: ((program: Command) => void)[] = [addQuestions, addQuiz, addAnswer];
