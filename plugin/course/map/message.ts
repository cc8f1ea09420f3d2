// What covers the map while there is none to see: that it is coming, what to do first, or why it failed.
import { ButtonComponent } from 'obsidian';
import { problemOf } from '../../core/failure';
import type { Context } from '../../context';
import { openImport } from '../../roadmap';
import { drawProblem } from '../../ui/problems';
import { chooseFolderToDraft } from '../draft';

export class MapMessage {
  private readonly el: HTMLElement;

  constructor(
    private readonly context: Context,
    parent: HTMLElement,
  ) {
    this.el = parent.createDiv({ cls: 'palee-map-message', text: 'Drawing the map…' });
  }

  clear(): void {
    this.el.empty();
  }

  advise(advice: string, offersTopics: boolean): void {
    this.clear();
    this.el.createDiv({ text: advice });
    if (!offersTopics) return;
    const buttonsEl = this.el.createDiv('palee-map-actions');
    const add = (text: string, act: (context: Context) => void) =>
      new ButtonComponent(buttonsEl).setButtonText(text).onClick(() => act(this.context));
    add('Start a course', (context) => context.startCourse()).setCta();
    add('Draft from a folder', chooseFolderToDraft);
    add('Import a roadmap', openImport);
  }

  fail(error: unknown): void {
    this.clear();
    drawProblem(this.context.app, this.el, problemOf(error)).setAttr('role', 'alert');
  }
}
