// The commands, and the palette that lists those that can run now.
import { FuzzySuggestModal } from '../api/suggest.js';

class Palette extends FuzzySuggestModal {
  getItems() {
    return this.app.commands.available();
  }
  getItemText(command) {
    return command.name;
  }
  onChooseItem(command) {
    this.app.commands.run(command.id);
  }
}

export class Commands {
  #commands = new Map();

  constructor(app) {
    this.app = app;
  }

  add(command) {
    if (this.#commands.has(command.id)) throw new Error(`Two commands have the id "${command.id}".`);
    this.#commands.set(command.id, command);
  }

  remove(id) {
    this.#commands.delete(id);
  }

  #call({ callback, checkCallback, editorCallback, editorCheckCallback }, checking) {
    const view = this.app.workspace.activeEditor;
    if (checkCallback) return checkCallback(checking);
    if (callback) return checking || callback();
    if (view?.getMode() !== 'source') return false;
    return editorCheckCallback
      ? editorCheckCallback(checking, view.editor, view)
      : checking || editorCallback(view.editor, view);
  }

  available() {
    return [...this.#commands.values()].filter((command) => this.#call(command, true));
  }

  run(id) {
    this.#call(this.#commands.get(id), false);
  }

  openPalette() {
    const palette = new Palette(this.app);
    palette.setPlaceholder('Select a command...');
    palette.setInstructions([
      { command: '↑↓', purpose: 'to navigate' },
      { command: '↵', purpose: 'to use' },
      { command: 'esc', purpose: 'to dismiss' },
    ]);
    palette.open();
  }
}
