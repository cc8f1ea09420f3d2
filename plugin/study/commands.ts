// The study commands of the palette, to which a learner can give hotkeys.
import { ButtonComponent, Notice } from 'obsidian';
import type PaleePlugin from '../main';
import { runWithProgress, showReceipt } from '../ui/notices';
import {
  assessTopic,
  markKnown,
  openProgress,
  openToday,
  reviewTopic,
  setPaused,
  startSession,
  study,
} from './actions';
import { ReviewView } from './review/view';
import { ScopePicker } from './scope-picker';
import { endSession } from './session/panel';
import { chooseSessionTopic } from './today/view';
import { ICONS } from './view-types';

// Commands are registered before the core runs, so they cannot ask it for these.
const GRADE_NAMES = ['blank', 'barely', 'almost', 'hard', 'good', 'easy'];
const OFFER_MILLIS = 12_000;

export function registerCommands(plugin: PaleePlugin): void {
  const add = (id: string, name: string, icon: string, callback: () => unknown) =>
    plugin.addCommand({ id, name, icon, callback });
  add('open-today', 'Open today', ICONS.today, () => openToday(plugin));
  add('study', 'Start studying', ICONS.review, () => study(plugin));
  add('open-progress', 'Open progress', ICONS.progress, () => openProgress(plugin));
  add('narrow-today', 'Narrow today to a track, folder or tag', ICONS.narrow, () =>
    new ScopePicker(plugin, (scope) => openToday(plugin, scope)).open(),
  );
  add('start-session', 'Start a study session', ICONS.session, () => {
    const topic = currentTopic(plugin);
    return topic ? startSession(plugin, topic) : chooseSessionTopic(plugin);
  });
  add('end-session', 'End the study session', ICONS.session, () => endSession(plugin));
  add('rebuild-sessions', 'Rebuild the session index', 'refresh-cw', async () => {
    const message = await runWithProgress(plugin, (palee) => palee.rebuildSessionIndex());
    if (message) new Notice(message);
  });
  registerTopicCommands(plugin);
}

function registerTopicCommands(plugin: PaleePlugin): void {
  type Act = (topic: string) => unknown;
  const add = (id: string, name: string, icon: string, act: Act, applies: Act = () => true) =>
    plugin.addCommand({
      id,
      name,
      icon,
      checkCallback: (checking) => {
        const topic = currentTopic(plugin);
        if (topic === undefined || !applies(topic)) return false;
        if (!checking) void act(topic);
        return true;
      },
    });
  const isSetAside = (topic: string) => plugin.core.palee?.isSetAside(topic);
  const isActive = (topic: string) => !isSetAside(topic);
  add('review-topic', 'Review current topic', ICONS.review, (topic) => reviewTopic(plugin, topic));
  add('assess-topic', 'Assess current topic', ICONS.assess, (topic) => assessTopic(plugin, topic));
  add('know-topic', 'I already know this', ICONS.known, (topic) => markKnown(plugin, [topic]));
  add('pause-topic', 'Pause current topic', 'pause', (topic) => setPaused(plugin, topic, true), isActive);
  add('resume-topic', 'Resume current topic', 'play', (topic) => setPaused(plugin, topic, false), isSetAside);
  for (const [grade, name] of GRADE_NAMES.entries()) {
    const act = (topic: string) => gradeTopic(plugin, topic, grade);
    add(`grade-${grade}`, `Grade current topic: ${grade} (${name})`, ICONS.review, act);
  }
}

/** The topic under review, or else the open note if it is one. */
function currentTopic({ app: { workspace }, core }: PaleePlugin): string | undefined {
  const review = workspace.getActiveViewOfType(ReviewView);
  if (review) return review.flow.card?.topic.path;
  const file = workspace.getActiveFile();
  return file ? core.palee?.topicAt(file.path)?.path : undefined;
}

async function gradeTopic(plugin: PaleePlugin, topic: string, grade: number): Promise<void> {
  const flow = plugin.app.workspace.getActiveViewOfType(ReviewView)?.flow;
  if (flow) {
    flow.reveal();
    return flow.grade(grade);
  }
  const receipt = await runWithProgress(plugin, (palee) => palee.review({ topic, grade: String(grade) }));
  if (!receipt) return;
  showReceipt(plugin, receipt);
  if (!receipt.offer_assessment) return;
  const offer = createFragment();
  offer.createDiv({ text: `Have you mastered ${receipt.topic.title}?` });
  new ButtonComponent(offer.createDiv('palee-notice-actions'))
    .setButtonText('Assess')
    .onClick(() => assessTopic(plugin, topic));
  new Notice(offer, OFFER_MILLIS);
}
