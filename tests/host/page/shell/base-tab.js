// A `.base` file in a tab. Of the filters it knows `and` over `file.inFolder`, `file.hasTag` and `key == "text"`.
import { QueryController } from '../api/bases.js';
import { debounce } from '../api/events.js';
import { parseYaml } from '../api/frontmatter.js';
import { setIcon } from '../api/icons.js';
import { getAllTags } from '../api/metadata-cache.js';
import { FileView } from '../api/view.js';

function admits(filter, file, cache) {
  if (filter === undefined) return true;
  if (filter.and) return filter.and.every((part) => admits(part, file, cache));
  const [, name, text] = /^([\w.]+)(?:\(| == )"(.*)"\)?$/.exec(filter);
  if (name === 'file.inFolder') return file.path.startsWith(`${text}/`);
  if (name === 'file.hasTag') return Boolean(cache && getAllTags(cache)?.includes(`#${text}`));
  return cache?.frontmatter?.[name] === text;
}

export class BaseTab extends FileView {
  #toolbarEl = this.contentEl.createDiv('bases-toolbar');
  #viewEl = this.contentEl.createDiv('bases-view');
  #controller = this.addChild(new QueryController(this.app));
  #chosen = 0;
  #shown;

  getViewType() {
    return 'bases';
  }
  getState() {
    return { file: this.file?.path };
  }

  async setState({ file }) {
    this.file = this.app.vault.getFileByPath(file);
    await this.#query();
  }

  onload() {
    const again = debounce(() => void this.#query(), 50);
    this.register(() => again.cancel());
    this.registerEvent(this.app.metadataCache.on('changed', again));
    for (const name of ['create', 'modify', 'delete', 'rename'])
      this.registerEvent(this.app.vault.on(name, again));
    this.registerEvent(this.app.workspace.on('bases-views-change', () => void this.#query()));
  }

  async #query() {
    const { vault, metadataCache, basesViews } = this.app;
    const { filters, views } = parseYaml(await vault.cachedRead(this.file));
    this.#drawToolbar(views);
    const { type, name, limit, filters: own } = views[this.#chosen];
    const registration = basesViews.get(type);
    if (this.#shown?.registration !== registration) {
      // The container is handed on as the last view left it.
      if (this.#shown) this.#controller.removeChild(this.#shown.view);
      this.#shown = registration && {
        registration,
        view: registration.factory(this.#controller, this.#viewEl),
      };
      if (this.#shown) this.#controller.addChild(this.#shown.view);
    }
    if (!this.#shown) return;
    const files = vault
      .getFiles()
      .filter((file) => admits({ and: [filters, own] }, file, metadataCache.getFileCache(file)));
    const data = { data: files.slice(0, limit).map((file) => ({ file })) };
    Object.assign(this.#shown.view, { data, config: { name } }).onDataUpdated();
  }

  #drawToolbar(views) {
    if (this.#toolbarEl.textContent === views.map(({ name }) => name).join('')) return;
    this.#toolbarEl.empty();
    for (const [place, { type, name }] of views.entries()) {
      const button = this.#toolbarEl.createEl('button');
      setIcon(button.createSpan(), this.app.basesViews.get(type)?.icon ?? 'table');
      button.appendText(name);
      button.addEventListener('click', () => {
        this.#chosen = place;
        void this.#query();
      });
    }
  }
}
