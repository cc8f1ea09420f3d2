// A small plugin that uses each part of the API, for the tests of the stand-in itself.
function sample(require, module) {
  const {
    AbstractInputSuggest,
    ItemView,
    Modal,
    Notice,
    Plugin,
    PluginSettingTab,
    Setting,
  } = require('obsidian');

  class SampleView extends ItemView {
    getViewType() {
      return 'sample';
    }
    getDisplayText() {
      return 'Sample';
    }
    async onOpen() {
      this.contentEl.setText('Sample view');
    }
  }

  class FruitSuggest extends AbstractInputSuggest {
    getSuggestions(query) {
      return ['apple', 'pear'].filter((fruit) => query && fruit.includes(query));
    }
    renderSuggestion(fruit, el) {
      el.setText(fruit);
    }
    selectSuggestion(fruit) {
      this.setValue(fruit);
      this.close();
    }
  }

  class SampleTab extends PluginSettingTab {
    getSettingDefinitions() {
      const validate = (name) => (name.includes('!') ? 'No shouting.' : undefined);
      const items = [
        { name: 'Name', desc: 'What to call you.', control: { type: 'text', key: 'name', validate } },
        { name: 'Loud', control: { type: 'toggle', key: 'loud' } },
      ];
      return [{ type: 'group', heading: 'Greeting', items }];
    }
  }

  module.exports = class extends Plugin {
    settings = { name: '', loud: false };
    created = [];

    onload() {
      const { vault, workspace } = this.app;
      this.registerEvent(vault.on('create', ({ path }) => this.created.push([path, workspace.layoutReady])));
      this.registerView('sample', (leaf) => new SampleView(leaf));
      this.addSettingTab(new SampleTab(this.app, this));
      this.addStatusBarItem().setText('Three due');
      this.addRibbonIcon('sprout', 'Show sample', () => workspace.ensureSideLeaf('sample', 'right'));
      this.registerMarkdownCodeBlockProcessor('sample', (source, el) => el.setText(source.toUpperCase()));
      this.addCommand({ id: 'ask', name: 'Ask', callback: () => this.ask() });
      this.addCommand({ id: 'leak', name: 'Leak', callback: () => this.leak() });
      const count = (menu, files) =>
        menu.addItem((item) =>
          item.setTitle('Count').onClick(() => new Notice(`${[files].flat().length} chosen`)),
        );
      for (const event of ['file-menu', 'files-menu']) this.registerEvent(workspace.on(event, count));
    }

    ask() {
      const modal = new Modal(this.app).setTitle('A question');
      new Setting(modal.contentEl)
        .setName('Fruit')
        .addText((text) => new FruitSuggest(this.app, text.inputEl));
      modal.open();
    }

    leak() {
      window.setInterval(() => new Notice('An hour passed'), 3_600_000);
      document.addEventListener('click', () => {});
      this.app.vault.on('modify', () => {});
    }
  };
}

export const samplePlugin = {
  manifest: { id: 'sample', name: 'Sample' },
  script: `(${sample})(require, module);`,
};
