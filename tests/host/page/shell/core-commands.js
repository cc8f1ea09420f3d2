// The app's own commands and hotkeys.
export function addCoreCommands(app) {
  const add = (id, name, key, callback) => {
    app.commands.add({ id, name, callback });
    app.scope.register(['Mod'], key, () => {
      callback();
      return false;
    });
  };
  add('command-palette:open', 'Open command palette', 'p', () => app.commands.openPalette());
  add('app:open-settings', 'Open settings', ',', () => app.setting.open());
  add('markdown:toggle-preview', 'Toggle reading view', 'e', () => app.workspace.activeEditor?.toggleMode());
  app.workspace.frame.addRibbonAction('terminal', 'Open command palette', () => app.commands.openPalette());
}
