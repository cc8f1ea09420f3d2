// Generates a vault, or a roadmap, of any size.
import fs from 'node:fs';
import path from 'node:path';
import { Chance } from './chance.mjs';
import { chineseLanguage, latinLanguage } from './language.mjs';
import { noteText } from './note.mjs';

const SEED = 0x5eed1e55;
const NOTES_PER_FOLDER = 7;
const TOP_FOLDERS = 12;
const DEEPEST = 5;
const CHINESE_SHARE = 0.11;
const README_SHARE = 0.2;
const TOPICS_PER_UNIT = 25;

export function generateVault(root, notes) {
  const chance = new Chance(SEED);
  const [latin, chinese] = [latinLanguage(chance), chineseLanguage(chance)];
  const tags = chance.several(300, 300, () => chance.several(1, 2, () => chance.pick(latin.words)).join('/'));
  const taken = new Set();
  const freshTitle = ({ language, subject }) => {
    let title = language.title(subject);
    while (taken.has(title.toLowerCase())) title += ` ${chance.between(2, 99)}`;
    taken.add(title.toLowerCase());
    return title;
  };

  const folders = [];
  const parents = [];
  while (folders.length < notes / NOTES_PER_FOLDER) {
    const language = chance.happens(CHINESE_SHARE) ? chinese : latin;
    const folder = { language, subject: language.subject(), neighbours: [] };
    folder.names = [...(folders.length < TOP_FOLDERS ? [] : chance.pick(parents).names), freshTitle(folder)];
    fs.mkdirSync(path.join(root, ...folder.names), { recursive: true });
    folders.push(folder);
    if (folder.names.length < DEEPEST) parents.push(folder);
  }

  for (let made = 0; made < notes; made++) {
    // A few folders hold hundreds of notes.
    const folder = chance.happens(0.3) ? chance.favour(folders) : chance.pick(folders);
    const title = freshTitle(folder);
    const isReadme = !folder.hasNotes && chance.happens(README_SHARE);
    const file = path.join(root, ...folder.names, `${isReadme ? 'README' : title}.md`);
    fs.writeFileSync(file, noteText(chance, { ...folder, title }, tags));
    folder.hasNotes = true;
    if (!isReadme) folder.neighbours.push(title);
  }
}

/** Each topic needs up to three of the fifty before it. Entries are short, so that 100,000 fit the limit on a file. */
export function generateRoadmap(file, topics) {
  const chance = new Chance(SEED);
  const { words } = latinLanguage(chance);
  const id = (topic) => `T-${topic.toString(36)}`;
  const entries = Array.from({ length: topics }, (_, topic) => {
    const unit = Math.floor(topic / TOPICS_PER_UNIT);
    const earlier = () => id(chance.between(Math.max(0, topic - 50), topic - 1));
    const needs = new Set(topic > 0 ? chance.several(0, 3, earlier) : []);
    return [
      `  - id: ${id(topic)}`,
      `    title: On ${chance.pick(words)} ${chance.pick(words)}`,
      `    path: Part ${Math.floor(unit / TOPICS_PER_UNIT)}/Unit ${unit}/${topic}.md`,
      ...(chance.happens(0.3) ? [`    difficulty: ${chance.pick(['beginner', 'advanced'])}`] : []),
      ...(needs.size > 0 ? [`    depends_on: [${[...needs].join(', ')}]`] : []),
    ].join('\n');
  });
  fs.writeFileSync(file, `title: A long course\ntopics:\n${entries.join('\n')}\n`);
}
