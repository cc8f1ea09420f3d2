// Words the licence notices that end a bundle. Terms that many libraries share stand once.
const START_OF_TERMS =
  /Permission is hereby|Permission to use|Redistribution and use|This software is provided/;
const TITLE = /^[\s#]*\(?(the )?(MIT|ISC|zlib) Licen[cs]e\b.*$|^[-=]+\s*$/gim;

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** A JavaScript comment for libraries given as `{name, texts}`. */
export function noticeComment(libraries) {
  const licences = new Map();
  for (const { name, texts } of libraries) {
    for (const text of texts) {
      const start = Math.max(text.search(START_OF_TERMS), 0);
      const terms = oneLine(text.slice(start));
      const wording = terms.toLowerCase().replace(/\W/g, '');
      if (!licences.has(wording)) licences.set(wording, { terms, holders: new Set() });
      const copyright = oneLine(text.slice(0, start).replace(TITLE, ''));
      licences.get(wording).holders.add(copyright ? `${name}: ${copyright}` : name);
    }
  }
  const sections = [...licences.values()].map(
    ({ terms, holders }) => `${[...holders].join('\n')}\n\n${terms}`,
  );
  const text = ['Licences of PALEE and the libraries in it', ...sections].join('\n\n-----\n\n');
  return `/*! ${text.replaceAll('*/', '* /')}\n*/\n`;
}
