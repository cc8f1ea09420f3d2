// What the study loop can do with one topic. An entry here appears in the palette and in every topic's menu.
import type { StatusChange } from '../../bridge/core';
import type { TopicAction } from '../context';
import { SESSION_ICON } from '../session';
import { runChange } from '../ui/notices';
import { assessTopic, markKnown, reviewTopic, setStatus, startSessionInToday } from './actions';
import { openDiagnosis } from './stuck/dialog';
import { openTopicReport } from './topic/dialog';
import { ICONS, STATUS_CHANGES } from './view-types';

export const SESSION_PROMPT = 'Choose the topic of the session';

function statusAction(change: StatusChange): TopicAction {
  const { verb, icon } = STATUS_CHANGES[change];
  return {
    id: `${change}-topic`,
    name: `${verb} topic`,
    commandName: `${verb} current topic`,
    icon,
    appliesTo: ({ core }, path) => core.palee?.canSetStatus(path, change) ?? change !== 'resume',
    run: (context, path) => setStatus(context, [path], change),
  };
}

export const STUDY_ACTIONS: TopicAction[] = [
  {
    id: 'review-topic',
    name: 'Review now',
    commandName: 'Review current topic',
    icon: ICONS.review,
    button: { text: 'Review', mainFor: 'due' },
    run: reviewTopic,
  },
  {
    id: 'assess-topic',
    name: 'Assess mastery',
    commandName: 'Assess current topic',
    icon: ICONS.assess,
    button: { text: 'Assess' },
    run: assessTopic,
  },
  {
    id: 'topic-progress',
    name: 'Show recall and reviews',
    commandName: 'Show recall and reviews of a topic',
    icon: ICONS.recall,
    pickerPrompt: 'Choose a topic',
    run: openTopicReport,
  },
  {
    id: 'why-stuck',
    name: 'Why am I stuck?',
    icon: ICONS.stuck,
    appliesTo: ({ core }, path) => core.palee?.isFailing(path) ?? false,
    run: openDiagnosis,
  },
  {
    id: 'know-topic',
    name: 'I already know this',
    icon: ICONS.known,
    run: (context, path) => markKnown(context, [path]),
  },
  {
    id: 'start-session',
    name: 'Start a study session',
    icon: SESSION_ICON,
    pickerPrompt: SESSION_PROMPT,
    run: startSessionInToday,
  },
  {
    id: 'postpone-topic',
    name: 'Postpone by a week',
    commandName: 'Postpone current topic by a week',
    icon: 'calendar-plus',
    run: (context, path) => runChange(context, (palee) => palee.postpone(path)),
  },
  statusAction('pause'),
  statusAction('skip'),
  statusAction('resume'),
];
