// One generated note. The sizes and shares were measured on 3,792 notes of twelve public vaults.
const BYTES = [
  [0, 20],
  [0.1, 141],
  [0.25, 430],
  [0.5, 1173],
  [0.75, 2812],
  [0.9, 6190],
  [0.99, 27_703],
  [0.999, 70_000],
  [1, 184_463],
];
const SHARES = { properties: 0.55, heading: 0.77, inlineTag: 0.12, crlf: 0.04, byteOrderMark: 0.007 };

function properties(chance, { title, language, subject, neighbours }, tags) {
  const word = () => language.word(subject);
  const tag = () => chance.favour(tags);
  const day = () => `202${chance.between(0, 5)}-0${chance.between(1, 9)}-${chance.between(10, 28)}`;
  const list = (items) =>
    chance.happens(0.3) ? ` [${items.join(', ')}]` : items.map((item) => `\n  - ${item}`).join('');
  const prerequisites = () => new Set(chance.several(1, 2, () => `"[[${chance.pick(neighbours)}]]"`));
  const lines = [
    [0.4, () => `title: ${title}`],
    [0.43, () => `aliases:${list(chance.several(1, 2, () => language.title(subject)))}`],
    [0.59, () => `tags:${list(chance.several(1, 4, tag))}`],
    [1, () => `created: ${day()}`],
    [0.4, () => `updated: ${day()}T09:30`],
    [0.3, () => `description: "${language.sentence(subject)}"`],
    [0.3, () => `source: https://example.org/${word()}`],
    [0.4, () => `status: ${chance.pick(['seed', 'growing', 'done'])}`],
    [0.4, () => `publish: ${chance.happens(0.5)}`],
    [0.3, () => `rating: ${chance.pick(['', 3, 4.5])}`],
    [0.03, () => `# ${language.sentence(subject)}`],
    // Not from the public vaults: without prerequisites, Today and the map would have little to do.
    [neighbours.length > 0 ? 0.6 : 0, () => `depends_on:${list([...prerequisites()])}`],
  ];
  return ['---', ...lines.filter(([share]) => chance.happens(share)).map(([, line]) => line()), '---'];
}

function block(chance, { language, subject, neighbours }) {
  const sentence = () => language.sentence(subject);
  const word = () => language.word(subject);
  if (chance.happens(0.17)) return `${chance.pick(['##', '##', '###'])} ${language.title(subject)}`;
  if (chance.happens(0.06))
    return ['```js', ...chance.several(2, 9, () => `const ${word()} = ${word()}(${word()});`), '```'].join(
      '\n',
    );
  if (chance.happens(0.25)) return chance.several(2, 5, () => `- ${sentence()}`).join('\n');
  const text = chance.several(1, 4, sentence).join(language.space);
  if (chance.happens(0.16) && neighbours.length > 0) return `${text} [[${chance.pick(neighbours)}]]`;
  return chance.happens(0.1) ? `${text} [${word()}](https://example.org/${word()})` : text;
}

/** `note` has a `title`, a `language`, its folder's `subject`, and the titles of earlier `neighbours`. */
export function noteText(chance, note, tags) {
  const size = chance.following(BYTES);
  const lines = chance.happens(SHARES.properties) ? properties(chance, note, tags) : [];
  if (chance.happens(SHARES.heading)) lines.push(`# ${note.title}`, '');
  if (chance.happens(SHARES.inlineTag)) lines.push(`#${chance.favour(tags)}`, '');
  // Stops half a block early, so that sizes miss to either side.
  for (let left = size - 100 - Buffer.byteLength(lines.join('\n')); left > 0;) {
    lines.push(block(chance, note), '');
    left -= Buffer.byteLength(lines.at(-2)) + 2;
  }
  const text = `${chance.happens(SHARES.byteOrderMark) ? '\uFEFF' : ''}${lines.join('\n')}\n`;
  return chance.happens(SHARES.crlf) ? text.replaceAll('\n', '\r\n') : text;
}
