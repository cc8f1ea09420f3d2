// What is unknown or only reported about Obsidian, as switches. Each default is the likeliest answer.
export const DEFAULT_SWITCHES = {
  /** The `process` callback gets a note's byte order mark. */
  processGetsBom: true,
  /** When the callback does not get the mark, the write puts it back. */
  processRestoresBom: false,
  /** `cachedRead` drops the mark, as `read` does. */
  cachedReadDropsBom: true,
  /** An error thrown by the `process` callback reaches the caller. */
  processRethrows: true,
  /** `process` writes, and fires `modify`, even when the callback changed nothing. */
  processAlwaysWrites: false,
  /** `stat` of a missing path throws, where it should give null. */
  statThrows: false,
  /** `mkdir` makes missing parents. */
  mkdirRecursive: true,
  /** `mkdir` of an existing folder succeeds. */
  mkdirRepeatable: true,
  /** `rmdir` refuses even an empty folder unless it may be recursive. */
  rmdirNeedsRecursive: true,
  /** All of the adapter's calls wait in one queue. Otherwise only those on one path do, which is faster to test. */
  oneQueue: false,
  /** The disk ignores letter case, as on macOS and Windows. Lookups in the vault never do. */
  caseInsensitive: false,
  /** Changes made by other programs are noticed. */
  noticesOutsideChanges: true,
  /** An editor with unsaved text merges a change on disk. Otherwise its own text wins. */
  dirtyEditorMerges: true,
  /** `save()` writes an editor's text, with LF line ends, even when nothing was typed. */
  saveAlwaysWrites: false,
  /** Milliseconds from a keystroke to the editor's save. */
  saveDelay: 2000,
  /** Milliseconds by which the metadata cache lags behind the disk. */
  cacheDelay: 100,
  /** WebAssembly is there. Lockdown Mode on iOS may take it away. */
  webAssembly: true,
  /** The Bases core plugin is on. It is read when a plugin loads. */
  bases: true,
  /** A phone's navigation bar floats over the views. It is read at the start. */
  floatingBar: true,
};

export function withDefaults(switches = {}) {
  const unknown = Object.keys(switches).find((name) => !(name in DEFAULT_SWITCHES));
  if (unknown) throw new Error(`The stand-in has no switch "${unknown}".`);
  return { ...DEFAULT_SWITCHES, ...switches };
}
