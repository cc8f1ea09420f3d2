// Obsidian's page preview, for whatever names a note: a row with `data-path`, or what `namesNote` has marked.
import { type App, Component, type HoverParent, type HoverPopover } from 'obsidian';
import type { Context, Registry } from '../context';
import { canOpen } from './note-link';
import { inEveryWindow, OURS } from './windows';

const SOURCE = 'palee';
/** Obsidian does not preview the links in Markdown that it has drawn for a plugin. */
const NAMES = '[data-note], [data-path], [data-source-path] a.internal-link';

class PagePreviews extends Component implements HoverParent {
  hoverPopover: HoverPopover | null = null;

  constructor(
    private readonly app: App,
    private readonly window: Window,
  ) {
    super();
  }

  override onload(): void {
    this.registerDomEvent(this.window, 'mouseover', (event) => this.onHover(event));
  }

  private onHover(event: MouseEvent): void {
    const { targetNode, relatedTarget } = event;
    const targetEl = targetNode?.instanceOf(Element) ? targetNode.closest<HTMLElement>(NAMES) : null;
    if (!targetEl?.closest(OURS) || targetEl.contains(relatedTarget as Node | null)) return;
    const link = this.linkOf(targetEl);
    if (link)
      this.app.workspace.trigger('hover-link', {
        event,
        source: SOURCE,
        hoverParent: this,
        targetEl,
        ...link,
      });
  }

  private linkOf(el: HTMLElement): { linktext: string; sourcePath: string } | undefined {
    const { href, note, path = '' } = el.dataset;
    const sourcePath = el.closest<HTMLElement>('[data-source-path]')?.dataset.sourcePath;
    if (href && sourcePath) return { linktext: href, sourcePath };
    const linktext = note ?? path;
    // The preview of a missing note offers to create it, and a link ends its path at a #.
    return canOpen(this.app, linktext) && !linktext.includes('#') ? { linktext, sourcePath: '' } : undefined;
  }
}

export function registerPagePreviews(context: Context, registry: Registry): void {
  // With Ctrl or Cmd, so that passing over a topic does not give away what the learner is about to recall.
  registry.registerHoverLinkSource(SOURCE, { display: 'PALEE', defaultMod: true });
  inEveryWindow(context, (win) => new PagePreviews(context.app, win));
}
