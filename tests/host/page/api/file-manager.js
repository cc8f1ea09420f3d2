// File actions that follow the user's preferences. Renaming does not update links here.
import { reprint } from './frontmatter.js';

export class FileManager {
  constructor(app) {
    this.app = app;
  }

  getNewFileParent() {
    return this.app.vault.getRoot();
  }
  renameFile(file, path) {
    return this.app.vault.rename(file, path);
  }
  trashFile(file) {
    return this.app.vault.trash(file, false);
  }

  generateMarkdownLink(file, sourcePath, subpath = '', alias = '') {
    return `[[${this.app.metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
  }

  async processFrontMatter(file, change) {
    await this.app.vault.process(file, (text) => reprint(text, change));
  }
}
