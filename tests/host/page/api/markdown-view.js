// An open note. Typed text reaches the disk only after a delay, or on `save()`.
import { switches } from '../setup.js';
import { drawProperties } from '../shell/properties-panel.js';
import { readOwn } from '../wire.js';
import { encode, withoutBom } from './adapter.js';
import { Editor } from './editor.js';
import { Component, debounce } from './events.js';
import { getFrontMatterInfo } from './frontmatter.js';
import { MarkdownRenderer } from './markdown.js';
import { Notice } from './notice.js';
import { FileView } from './view.js';

/** Takes the disk's properties or body where the user has not changed them; the rest of its change is lost. */
function merge(...texts) {
  const [base, typed, onDisk] = texts.map((text) => {
    const unified = text.replaceAll('\r\n', '\n');
    const { contentStart } = getFrontMatterInfo(unified);
    return [unified.slice(0, contentStart), unified.slice(contentStart)];
  });
  return typed.map((part, at) => (part === base[at] ? onDisk[at] : part)).join('');
}

export class MarkdownView extends FileView {
  data = '';
  requestSave = debounce(() => this.save(), switches.saveDelay);
  #mode = 'source';
  #dirty = false;
  #rendered = new Component();

  constructor(leaf) {
    super(leaf);
    this.pageEl = this.contentEl.createDiv();
    const sizer = this.pageEl.createDiv('markdown-preview-sizer');
    this.inlineTitleEl = sizer.createDiv('inline-title');
    this.propertiesEl = sizer.createDiv('metadata-container');
    this.readingEl = sizer.createDiv('markdown-preview-section');
    this.editor = new Editor(sizer, () => this.#onEdit());
    this.addAction('book-open', 'Toggle reading view', () => this.toggleMode());
    this.readingEl.on('click', '.internal-link', (_, link) =>
      this.app.workspace.openLinkText(link.dataset.href, this.file.path),
    );
  }

  onload() {
    const on = (event, act) =>
      this.registerEvent(this.app.vault.on(event, (file) => file === this.file && act()));
    on('modify', () => this.#onModify());
    on('rename', () => this.#draw());
    on('delete', () => {
      this.#dirty = false;
      this.leaf.detach();
    });
  }

  getViewType() {
    return 'markdown';
  }
  getMode() {
    return this.#mode;
  }
  getState() {
    return { file: this.file?.path, mode: this.#mode };
  }
  getViewData() {
    return this.editor.getValue();
  }
  toggleMode() {
    return this.setState({ mode: this.#mode === 'source' ? 'preview' : 'source' });
  }
  onClose() {
    return this.#write();
  }

  setEphemeralState({ line }) {
    if (line !== undefined) this.editor.setCursor(line);
  }

  async setState({ file: path, mode = this.#mode }) {
    const file = path ? this.app.vault.getFileByPath(path) : this.file;
    if (!file) return;
    this.#mode = mode;
    if (file !== this.file) {
      await this.#write();
      this.data = withoutBom(await readOwn(file.path));
      this.file = file;
      this.editor.load(this.data);
    }
    await this.#draw();
  }

  save() {
    return this.#write(switches.saveAlwaysWrites);
  }

  async #write(always = false) {
    this.requestSave.cancel();
    if (!this.file || !(this.#dirty || always)) return;
    this.#dirty = false;
    this.data = this.getViewData();
    await this.app.vault.adapter.call('write', this.file.path, { bytes: encode(this.data), own: true });
  }

  #onEdit() {
    this.#dirty = true;
    this.requestSave();
    this.app.workspace.trigger('editor-change', this.editor, this);
  }

  async #onModify() {
    const { file } = this;
    const onDisk = await readOwn(file.path).then(withoutBom, () => this.data);
    if (file !== this.file || onDisk === this.data) return;
    if (!this.#dirty) this.editor.load(onDisk);
    else if (switches.dirtyEditorMerges) this.editor.load(merge(this.data, this.getViewData(), onDisk));
    if (this.#dirty)
      new Notice(`"${file.name}" has been modified externally, merging changes automatically.`);
    this.data = onDisk;
    await this.#draw();
  }

  async #draw() {
    const reading = this.#mode === 'preview';
    this.pageEl.className = reading
      ? 'markdown-preview-view markdown-rendered'
      : 'markdown-source-view is-live-preview';
    this.inlineTitleEl.setText(this.file.basename);
    this.leaf.updateHeader();
    drawProperties(this.propertiesEl, this.editor);
    this.editor.el.toggle(!reading);
    this.removeChild(this.#rendered);
    this.#rendered = this.addChild(new Component());
    this.readingEl.empty();
    if (reading)
      await MarkdownRenderer.render(
        this.app,
        this.getViewData(),
        this.readingEl,
        this.file.path,
        this.#rendered,
      );
  }
}
