// Markdown as HTML, with wikilinks, `%%` comments and the code blocks that plugins draw.
import { Marked } from 'marked';
import { Component } from './events.js';
import { getFrontMatterInfo } from './frontmatter.js';

export const codeBlockProcessors = new Map();

function wikilink({ target, alias }) {
  const attr = { 'data-href': target, href: target };
  return createEl('a', { cls: 'internal-link', text: alias ?? target, attr }).outerHTML;
}

const marked = new Marked({
  breaks: true,
  // A note must not make the page run a script or fetch anything.
  renderer: {
    html: ({ text }) => (text.startsWith('<!--') ? '' : createSpan({ text }).outerHTML),
    image: ({ text }) => createSpan({ cls: 'image-embed', text }).outerHTML,
  },
  extensions: [
    {
      name: 'wikilink',
      level: 'inline',
      start: (source) => source.indexOf('[['),
      tokenizer(source) {
        const [raw, target, alias] = /^\[\[([^\]|]+)(?:\|([^\]]*))?\]\]/.exec(source) ?? [];
        return raw && { type: 'wikilink', raw, target, alias };
      },
      renderer: wikilink,
    },
  ],
});

export class MarkdownRenderChild extends Component {
  constructor(containerEl) {
    super();
    this.containerEl = containerEl;
  }
}

export class MarkdownRenderer extends MarkdownRenderChild {
  /** Outside a note's own view, a click on a link in the result does nothing until the plugin handles it. */
  static async render(app, markdown, el, sourcePath, component) {
    const body = markdown.slice(getFrontMatterInfo(markdown).contentStart).replace(/%%.*?%%/gs, '');
    const template = createEl('template');
    template.innerHTML = marked.parse(body);
    const blocks = template.content.findAll('pre > code[class]');
    for (const link of template.content.findAll('a'))
      link.addEventListener('click', (event) => event.preventDefault());
    el.append(template.content);
    const context = {
      docId: sourcePath,
      sourcePath,
      frontmatter: app.metadataCache.getCache(sourcePath)?.frontmatter,
      addChild: (child) => component.addChild(child),
      getSectionInfo: () => null,
    };
    for (const code of blocks) {
      const language = code.className.replace('language-', '');
      if (!codeBlockProcessors.has(language)) continue;
      const blockEl = createDiv(`block-language-${language}`);
      code.parentElement.replaceWith(blockEl);
      await codeBlockProcessors.get(language)(code.textContent.replace(/\n$/, ''), blockEl, context);
    }
  }
}
