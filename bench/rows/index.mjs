// The rows by the names that `--rows` takes, with the slowest last. Each yields its results as it gets them.
// They are loaded late, since some import what the build makes.
export const ROWS = {
  planning: async () => (await import('./planning.mjs')).planning,
  adopt: async () => (await import('./terminal.mjs')).adopt,
  'dry-run': async () => (await import('./terminal.mjs')).dryRun,
  plan: async () => (await import('./terminal.mjs')).plan,
  size: async () => (await import('./size.mjs')).size,
  load: async () => (await import('./load.mjs')).load,
  plugin: async () => (await import('./plugin.mjs')).plugin,
  find: async () => (await import('./find.mjs')).find,
  'more-notes': async () => (await import('./scaling.mjs')).moreNotes,
  'more-topics': async () => (await import('./scaling.mjs')).moreTopics,
};
