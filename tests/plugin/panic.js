// Makes the built core panic, which it has no call for.

/**
 * For `app.evaluate`. Opens a second handle in the plugin's instance of the core, and gives it a file that claims to
 * be larger than wasm's memory. Making room for that is a real panic. It happens once this has returned.
 */
export function panic({ plugin }) {
  const huge = Object.defineProperty(new Uint8Array(), 'length', { value: 2 ** 31 });
  const host = { shell: 'plugin', device: 'test', pid: 0, root: '/', config_folder: '.obsidian' };
  const port = { read: async () => [huge], resolve: async (paths) => paths };
  void new plugin.core.bindings.Palee(host, port, () => {}).loadSettings();
}
