// Starting a course in a flat vault.
const lecture = (text) => `---\ncourse: "[[Operating systems]]"\n---\n${text}\n`;
const latin = (text) => `${text} #latin\n`;

export const files = {
  'Lecture 1 - What a system does.md': lecture(
    'The [[Kernel]] shares the machine out, and answers each [[System call]].',
  ),
  'Lecture 2 - Running programs.md': lecture('A running program is a [[Process]].'),
  'Lecture 3 - Scheduling.md': lecture('A scheduler picks the next [[Thread]] to run.'),
  'Lecture 4 - Memory.md': lecture('Each program sees its own [[Virtual memory]].'),
  'Lecture 5 - Locks.md': lecture('A lock guards what two threads share. Later we meet [[Deadlock]].'),
  'Kernel.md': 'The part of the system that may do anything.\n',
  'System call.md': 'A request to the kernel.\n',
  'Process.md': 'A program that the kernel is running.\n',
  'Thread.md': 'One line of execution within a process.\n',
  'Virtual memory.md': 'The addresses that a process sees.\n',
  'Deadlock.md': 'Threads that wait for one another for ever.\n',
  'Cooking/1 Knife skills.md': '',
  'Cooking/2 Stock.md': '',
  'Cooking/3 Pan sauces.md': '',
  'Ablative.md': latin('By, with or from.'),
  'Dative.md': latin('To or for.'),
  'Genitive.md': latin('Of.'),
  'Vocative.md': latin('For calling.'),
  'Journal/2026-03-08.md': 'Read about threads.\n',
};

export default async function ({ open, shoot }) {
  const app = await open({ files });
  await app.command('Start a course');
  await app.modal.getByRole('button', { name: /^Operating systems/ }).click();
  await app.modal.getByText('5 of 5 notes will join.').waitFor();
  await app.modal.locator('.checkbox-container').click();
  await app.click('Continue');
  await app.modal.locator('.palee-map-card').nth(10).waitFor();
  await shoot(app, 'start-course', app.modal);
}
