// The settings of the study loop: the daily limits, and the folder of its records.
import { Notice, type Setting } from 'obsidian';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';

export function registerStudySettings(plugin: PaleePlugin): void {
  plugin.settingTab.addGroup({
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
        name: 'Data folder',
        desc:
          'Holds the log of your reviews and your study sessions. Obsidian Sync skips folders whose name ' +
          'starts with a dot, so choose another to sync them. Changing it moves the records. ' +
          'Nothing in it is ever adopted.',
        render: (setting) => drawDataFolder(plugin, setting),
      },
    ],
  });
}

/** With a button, because a move must not follow each keystroke. */
function drawDataFolder(plugin: PaleePlugin, setting: Setting): void {
  const present = () => plugin.settings.current?.dataFolder ?? '';
  setting.addText((text) => {
    text.setValue(present()).inputEl.setAttr('aria-label', 'Data folder');
    setting.addButton((button) => {
      button.setButtonText('Move').setDisabled(true);
      text.onChange((typed) => button.setDisabled(typed === present()));
      text.inputEl.addEventListener('keydown', ({ key }) => key === 'Enter' && button.buttonEl.click());
      button.onClick(async () => {
        button.setDisabled(true);
        try {
          new Notice(await moveRecords(plugin, present(), text.getValue()));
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

function moveRecords(plugin: PaleePlugin, from: string, to: string): Promise<string> {
  return plugin.core.run(async (palee) => {
    await plugin.settings.update({ dataFolder: await palee.enterDataFolder(to) });
    return palee.leaveDataFolder(from);
  });
}
