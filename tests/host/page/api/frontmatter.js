// How Obsidian finds, reads and reprints a note's properties.
import { parse, stringify } from 'yaml';

export const parseYaml = (text) => parse(text, { logLevel: 'error' });
export const stringifyYaml = (value) =>
  stringify(value, { nullStr: '', lineWidth: 0, aliasDuplicateObjects: false });

export function getFrontMatterInfo(text) {
  const block = /^(---\r?\n)((?:[^\n]*\n)*?)---(?:\r?\n|$)/.exec(text);
  if (!block) return { exists: false, frontmatter: '', from: 0, to: 0, contentStart: 0 };
  const [whole, { length: from }, frontmatter] = block;
  return { exists: true, frontmatter, from, to: from + frontmatter.length, contentStart: whole.length };
}

/** The properties, or null when the block is not a valid mapping. */
export function readProperties(yaml) {
  try {
    const value = parseYaml(yaml) ?? {};
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** Prints the whole block again, so comments, quotes and line ends are lost. */
export function reprint(text, change) {
  const { frontmatter, contentStart } = getFrontMatterInfo(text);
  const properties = parseYaml(frontmatter) ?? {};
  change(properties);
  const block = Object.keys(properties).length > 0 ? `---\n${stringifyYaml(properties)}---\n` : '';
  return block + text.slice(contentStart);
}
