// Offers the notes that have come to match a course.
import type { Scope } from '../../bridge/core';
import type { Context } from '../context';
import { addLink } from './note-link';

export class NewNotes {
  /** Empty while there are none. */
  readonly el = createDiv('palee-new-notes');
  private drawn = '[]';

  constructor(private readonly context: Context) {}

  /** Those of the courses in `scope`, or none without one. It is only an offer, so a failure is not shown. */
  async show(scope: Scope | undefined): Promise<void> {
    const all = await this.context.core
      .run(async (palee) => (scope ? palee.courseNews(scope) : []))
      .catch(() => []);
    if (JSON.stringify(all) === this.drawn) return;
    this.drawn = JSON.stringify(all);
    this.el.empty();
    for (const { name, message } of all) {
      addLink(this.el.createDiv({ text: `${message} ` }), 'Have a look', () =>
        this.context.startCourse(name),
      );
    }
  }
}
