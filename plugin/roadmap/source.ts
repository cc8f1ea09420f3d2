// Where a roadmap or a plan comes from: the vault, the device, text that was pasted, or a folder to draft.
import type { Palee, PlanPreview, PlanPreviewRequest } from '../../bridge/core';
import type { Context } from '../context';

/** `name` is the file name to go by, which gives a roadmap without a title its track. */
export type Source = { path: string } | { file: File } | { text: string; name?: string } | { folder: string };

export function nameOf(source: Source): string | undefined {
  if ('folder' in source) return undefined;
  return 'path' in source ? source.path.split('/').pop() : 'file' in source ? source.file.name : source.name;
}

export function describe(source: Source): string {
  if ('folder' in source) return `Drafted from ${source.folder === '/' ? 'the whole vault' : source.folder}`;
  if (!('text' in source)) return 'path' in source ? source.path : source.file.name;
  return source.name
    ? `A copy of ${source.name}. Edits here are imported, but not saved to that file.`
    : 'An outline, a table, cells from a spreadsheet, a Mermaid flowchart, YAML or JSON.';
}

export async function previewOf(
  context: Context,
  palee: Palee,
  source: Source,
  choices: PlanPreviewRequest,
): Promise<PlanPreview> {
  if ('path' in source || 'folder' in source)
    return palee.previewPlan({ ...choices, ...source }, new Uint8Array());
  const request = { ...choices, file_name: nameOf(source) };
  if ('text' in source) return palee.previewPlan(request, new TextEncoder().encode(source.text));
  // One byte above the limit is enough for the core to refuse the file.
  const start = source.file.slice(0, (context.core.bindings?.fileLimit() ?? 0) + 1);
  return palee.previewPlan(request, new Uint8Array(await start.arrayBuffer()));
}

export async function textOf({ app, core }: Context, source: Source): Promise<string> {
  if ('text' in source) return source.text;
  if ('folder' in source) return '';
  const bytes = await ('file' in source
    ? source.file.arrayBuffer()
    : app.vault.adapter.readBinary(source.path));
  return core.bindings?.roadmapText(new Uint8Array(bytes)) ?? '';
}
