// The `palee` code block, which puts Today or progress into any note.
import { MarkdownRenderChild } from 'obsidian';
import { problemOf } from '../core/failure';
import type { Context, Registry } from '../context';
import { drawProblem } from '../ui/problems';
import { ProgressReportPanel } from './progress/panel';
import { TodayPanel } from './today/panel';

export function registerCodeBlock(context: Context, registry: Registry): void {
  registry.registerMarkdownCodeBlockProcessor('palee', (source, el, rendering) => {
    const block = new MarkdownRenderChild(el);
    rendering.addChild(block);
    el.addClass('palee-block');
    // Not awaited: a note that opens with the app must not wait for the core.
    context.core
      .run((palee) => palee.readBlock(source))
      .then(
        ({ view, scope }) => {
          const Panel = view === 'today' ? TodayPanel : ProgressReportPanel;
          block.addChild(new Panel(context, el.createDiv(), scope));
        },
        (error) => drawProblem(context.app, el, problemOf(error)),
      );
  });
}
