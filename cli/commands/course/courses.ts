import type { Command } from 'commander';
import { Terminal, examples } from '../../terminal';

export function addCourses(program: Command): void {
  program
    .command('courses')
    .description('list the courses that you have started, and those that your notes hold')
    .addHelpText('after', examples('courses', 'courses --json'))
    .action(async (_options: object, command: Command) => {
      const terminal = await Terminal.open(command);
      const list = await terminal.run((palee) => palee.courses());
      const next = list.courses.find(({ started, new_notes }) => !started || new_notes > 0);
      const how = next?.started ? 'To add new notes' : 'To start one';
      terminal.output.say([
        list.summary,
        ...list.courses.map(({ name, description }) => `  ${name}  (${description})`),
        ...(next ? [`${how}: ${terminal.command('start {NAME}', next.name)}`] : []),
      ]);
      terminal.output.finish(list);
    });
}
