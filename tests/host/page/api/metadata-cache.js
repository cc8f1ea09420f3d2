// The metadata cache, which is empty when the layout becomes ready and stale right after a write.
import { later } from '../clock.js';
import { switches } from '../setup.js';
import { readOwn } from '../wire.js';
import { withoutBom } from './adapter.js';
import { Events } from './events.js';
import { readProperties } from './frontmatter.js';

/** Looser than `getFrontMatterInfo`: anything may follow the closing dashes. */
const BLOCK = /^---\r?\n((?:[^\n]*\n)*?)---[^\n]*/;

export function parseLinktext(text) {
  const at = text.includes('#') ? text.indexOf('#') : text.length;
  return { path: text.slice(0, at), subpath: text.slice(at) };
}

export const getLinkpath = (text) => parseLinktext(text).path;

export function getAllTags(cache) {
  const listed = [cache.frontmatter?.tags ?? []].flat().map((tag) => `#${String(tag).replace(/^#/, '')}`);
  return [...listed, ...(cache.tags ?? []).map(({ tag }) => tag)];
}

function describe(text) {
  const block = BLOCK.exec(text);
  const frontmatter = block && readProperties(block[1]);
  const cache = frontmatter ? { frontmatter } : {};
  const firstLine = block ? block[0].split('\n').length : 0;
  let [offset, fenced] = [0, false];
  for (const [line, content] of text.split('\n').entries()) {
    const end = { line, col: content.length, offset: offset + content.length };
    const position = { start: { line, col: 0, offset }, end };
    const add = (kind, item) => (cache[kind] ??= []).push({ ...item, position });
    offset = end.offset + 1;
    if (/^(```|~~~)/.test(content)) fenced = !fenced;
    if (fenced || line < firstLine) continue;
    const heading = /^(#{1,6}) +(.*)/.exec(content);
    if (heading) add('headings', { heading: heading[2].trim(), level: heading[1].length });
    for (const [original, link] of content.matchAll(/\[\[([^\]|]+)[^\]]*\]\]/g))
      add('links', { link, original });
    for (const [, tag] of content.matchAll(/(?:^|\s)(#[\p{L}\d_/-]+)/gu))
      if (/\D/.test(tag.slice(1))) add('tags', { tag });
  }
  return cache;
}

export class MetadataCache extends Events {
  #entries = new WeakMap();
  #stale = new Set();

  constructor(vault) {
    super();
    this.vault = vault;
    for (const event of ['create', 'modify']) vault.on(event, (file) => this.#markStale(file));
    vault.on('delete', (file) => file.extension === 'md' && this.trigger('deleted', file, null));
  }

  #markStale(file) {
    if (file.extension !== 'md') return;
    if (this.#stale.size === 0) later(() => this.#catchUp(), switches.cacheDelay);
    this.#stale.add(file);
  }

  async #catchUp() {
    const files = [...this.#stale];
    this.#stale.clear();
    while (files.length > 0) await Promise.all(files.splice(0, 200).map((file) => this.#index(file)));
    this.trigger('resolved');
  }

  async #index(file) {
    const text = await readOwn(file.path).then(withoutBom, () => null);
    if (text === null) return;
    this.#entries.set(file, { text });
    if (this.hasListeners('changed')) this.trigger('changed', file, text, this.getFileCache(file));
  }

  getFileCache(file) {
    const entry = this.#entries.get(file);
    return entry ? (entry.cache ??= describe(entry.text)) : null;
  }

  getCache(path) {
    return this.getFileCache(this.vault.getFileByPath(path));
  }

  getFirstLinkpathDest(link) {
    const endings = [`/${link}`, `/${link}.md`].map((ending) => ending.toLowerCase());
    const fits = (file) => endings.some((ending) => `/${file.path.toLowerCase()}`.endsWith(ending));
    return (
      this.vault
        .getFiles()
        .filter(fits)
        .sort((a, b) => a.path.length - b.path.length)[0] ?? null
    );
  }

  fileToLinktext(file) {
    return this.getFirstLinkpathDest(file.basename) === file ? file.basename : file.path.replace(/\.md$/, '');
  }
}
