// A note's Markdown, or a part of it, drawn by Obsidian.
import { type App, type Component, Keymap, MarkdownRenderer } from 'obsidian';

/** `path` is the note that links and images are relative to. `owner` unloads whatever the Markdown starts. */
export function drawMarkdown(app: App, el: HTMLElement, text: string, path: string, owner: Component): void {
  el.addClass('markdown-rendered', 'palee-review-note');
  el.dataset.sourcePath = path;
  void MarkdownRenderer.render(app, text, el, path, owner);
  el.on('click', 'a.internal-link', (event, link) => {
    event.preventDefault();
    void app.workspace.openLinkText(link.dataset.href ?? '', path, Keymap.isModEvent(event) || 'tab');
  });
}
