// Fuzzy and simple text search, and the marking of what matched.
function resultOf(matches, text) {
  const merged = [];
  for (const [from, to] of matches.sort((a, b) => a[0] - b[0])) {
    if (merged.at(-1)?.[1] >= from) merged.at(-1)[1] = Math.max(to, merged.at(-1)[1]);
    else merged.push([from, to]);
  }
  return { score: -merged.length - (merged[0]?.[0] ?? 0) / 100 - text.length / 10_000, matches: merged };
}

export function prepareSimpleSearch(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const starts = words.map((word) => text.toLowerCase().indexOf(word));
    return starts.includes(-1)
      ? null
      : resultOf(
          starts.map((at, n) => [at, at + words[n].length]),
          text,
        );
  };
}

export function prepareFuzzySearch(query) {
  const byWords = prepareSimpleSearch(query);
  const byLetters = (text) => {
    const matches = [];
    for (const letter of query.toLowerCase().replace(/\s/g, '')) {
      const at = text.toLowerCase().indexOf(letter, matches.at(-1)?.[1] ?? 0);
      if (at < 0) return null;
      matches.push([at, at + letter.length]);
    }
    return resultOf(matches, text);
  };
  return (text) => byWords(text) ?? byLetters(text);
}

export function sortSearchResults(results) {
  results.sort((a, b) => b.match.score - a.match.score);
}

export function renderMatches(el, text, matches, offset = 0) {
  let done = 0;
  for (const match of matches ?? []) {
    const [from, to] = match.map((at) => Math.clamp(at + offset, done, text.length));
    if (from === to) continue;
    el.appendText(text.slice(done, from));
    el.createSpan({ cls: 'suggestion-highlight', text: text.slice(from, to) });
    done = to;
  }
  el.appendText(text.slice(done));
}

export const renderResults = (el, text, result, offset) => renderMatches(el, text, result.matches, offset);
