// The settings of the study loop: the daily limits, the scheduler, and the folder of its records.
import { Notice, type Setting } from 'obsidian';
import { problemOf } from '../core/failure';
import type { Context, Registry } from '../context';

export function registerStudySettings(context: Context, registry: Registry): void {
  registry.addSettings({
    heading: 'Studying',
    items: [
      {
        name: 'New topics a day',
        desc: 'How many topics Today offers for a first reading. You can always ask for more.',
        control: { type: 'number', key: 'newPerDay', min: 0, step: 1, defaultValue: 5 },
      },
      {
        name: 'Reviews a day',
        desc: 'The most reviews that Today asks for, the longest overdue first. 0 means no cap.',
        control: { type: 'number', key: 'reviewsPerDay', min: 0, step: 1, defaultValue: 0 },
      },
      {
        name: 'A day starts at',
        desc: 'The hour, from 0 to 23. With 4, what you study after midnight still counts for the day before.',
        control: { type: 'number', key: 'dayStartsAt', min: 0, max: 23, step: 1, defaultValue: 0 },
      },
      {
        name: 'Scheduler',
        desc:
          'SM-2 is the classic. FSRS goes by your estimated recall, credits late and early reviews, and in ' +
          'time fits itself to you. Both write the same properties, so you can switch at any time.',
        control: { type: 'dropdown', key: 'scheduler', options: { sm2: 'SM-2', fsrs: 'FSRS' } },
      },
      {
        name: 'Retention',
        desc:
          'The chance of recall at which FSRS brings a topic back. Higher means more reviews. ' +
          'Letting it vary by topic takes the fewest for the same recall.',
        render: (setting) => drawRetention(context, setting),
      },
      {
        name: 'Data folder',
        desc:
          'With .palee, the log of your reviews is kept in the folder PALEE, which syncs, and your study ' +
          'sessions in .palee, which Obsidian Sync skips. Any other folder holds both. ' +
          'Changing it moves the records.',
        render: (setting) => drawDataFolder(context, setting),
      },
    ],
  });
}

function drawRetention({ core, settings }: Context, setting: Setting): void {
  const present = settings.current?.retention ?? null;
  setting.addDropdown((dropdown) => {
    dropdown.addOption('', 'Varies by topic');
    for (const chance of core.palee?.retentionChoices() ?? [])
      dropdown.addOption(String(chance), `${Number((chance * 100).toFixed(2))}%`);
    dropdown.setValue(String(present ?? '')).selectEl.setAttr('aria-label', 'Retention');
    dropdown.onChange((chosen) => settings.updateOrReport({ retention: chosen ? Number(chosen) : null }));
  });
}

/** With a button, because a move must not follow each keystroke. */
function drawDataFolder(context: Context, setting: Setting): void {
  const present = () => context.settings.current?.dataFolder ?? '';
  setting.addText((text) => {
    text.setValue(present()).inputEl.setAttr('aria-label', 'Data folder');
    setting.addButton((button) => {
      button.setButtonText('Move').setDisabled(true);
      text.onChange((typed) => button.setDisabled(typed === present()));
      text.inputEl.addEventListener('keydown', ({ key }) => key === 'Enter' && button.buttonEl.click());
      button.onClick(async () => {
        button.setDisabled(true);
        try {
          new Notice(await moveRecords(context, present(), text.getValue()));
          text.setValue(present());
          setting.setErrorMessage(null);
        } catch (error) {
          const { message, hint } = problemOf(error);
          setting.setErrorMessage(`${message} ${hint ?? ''}`);
          button.setDisabled(false);
        }
      });
    });
  });
}

function moveRecords(context: Context, from: string, to: string): Promise<string> {
  return context.core.run(async (palee) => {
    await context.settings.update({ dataFolder: await palee.enterDataFolder(to) });
    return palee.leaveDataFolder(from);
  });
}
