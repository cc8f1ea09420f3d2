// The rows by the names that `--rows` takes, with the slowest last. Each yields its results as it gets them.
// They are loaded late, since some import what the build makes.
export const ROWS = {
  planning: async () => (await import('./planning.mjs')).planning,
  adopt: async () => (await import('./terminal.mjs')).adopt,
  'dry-run': async () => (await import('./terminal.mjs')).dryRun,
  plan: async () => (await import('./terminal.mjs')).plan,
  'find-warm': async () => (await import('./terminal.mjs')).warmFind,
  suggest: async () => (await import('./suggest.mjs')).suggest,
  year: async () => (await import('./memory.mjs')).year,
  'plan-log': async () => (await import('./memory.mjs')).planWithLog,
  size: async () => (await import('./size.mjs')).size,
  load: async () => (await import('./load.mjs')).load,
  plugin: async () => (await import('./plugin.mjs')).plugin,
  'plugin-log': async () => (await import('./plugin.mjs')).pluginWithLog,
  find: async () => (await import('./find.mjs')).find,
  questions: async () => (await import('./questions.mjs')).questions,
  'long-roadmap': async () => (await import('./long-roadmap.mjs')).longRoadmap,
  placement: async () => (await import('./placement.mjs')).placement,
  'more-notes': async () => (await import('./scaling.mjs')).moreNotes,
  'more-topics': async () => (await import('./scaling.mjs')).moreTopics,
};
