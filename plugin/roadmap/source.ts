// Where a roadmap comes from: the vault, the device, or text that was pasted.
import type { ImportPreview, Palee } from '../../bridge/core';
import type PaleePlugin from '../main';

/** `name` is the file name to go by, which gives a roadmap without a title its track. */
export type Source = { path: string } | { file: File } | { text: string; name?: string };

export function nameOf(source: Source): string | undefined {
  return 'path' in source ? source.path.split('/').pop() : 'file' in source ? source.file.name : source.name;
}

export async function previewOf(plugin: PaleePlugin, palee: Palee, source: Source): Promise<ImportPreview> {
  if ('path' in source) return palee.previewImportOf(source.path);
  if ('text' in source) return palee.previewImport(new TextEncoder().encode(source.text), source.name);
  // One byte above the limit is enough for the core to refuse the file.
  const start = source.file.slice(0, (plugin.core.bindings?.fileLimit() ?? 0) + 1);
  return palee.previewImport(new Uint8Array(await start.arrayBuffer()), source.file.name);
}

export function textOf({ app }: PaleePlugin, source: Source): Promise<string> {
  if ('text' in source) return Promise.resolve(source.text);
  return 'file' in source ? source.file.text() : app.vault.adapter.read(source.path);
}
