// The `palee` code block, which puts Today or progress into any note.
import { MarkdownRenderChild } from 'obsidian';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';
import { drawProblem } from '../ui/problems';
import { ReportPanel } from './progress/panel';
import { TodayPanel } from './today/panel';

export function registerCodeBlock(plugin: PaleePlugin): void {
  plugin.registerMarkdownCodeBlockProcessor('palee', (source, el, context) => {
    const block = new MarkdownRenderChild(el);
    context.addChild(block);
    el.addClass('palee-block');
    // Not awaited: a note that opens with the app must not wait for the core.
    plugin.core
      .run((palee) => palee.readBlock(source))
      .then(
        ({ view, scope }) => {
          const Panel = view === 'today' ? TodayPanel : ReportPanel;
          block.addChild(new Panel(plugin, el.createDiv(), scope));
        },
        (error) => drawProblem(plugin.app, el, problemOf(error)),
      );
  });
}
