// Made-up languages whose words are as varied, and as unevenly used, as those of real notes.
const WORDS = 120_000;
const COMMONEST = 'the of and to a in is that for it with as on this be are by or from can'.split(' ');
const ONSETS = 'b c d f g h j k l m n p r s t v w z br ch cl gr pl pr sh st th tr'.split(' ');
const VOWELS = 'a e i o u a e i o ea ou'.split(' ');
const ENDINGS = ['', '', '', '', ...'n r l t s ed ing er tion ment'.split(' ')];
const ACCENTS = { a: 'á', e: 'é', o: 'ö' };
/** The share of a note's words that belong to its folder's subject. */
const SUBJECT_SHARE = 0.12;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

class Language {
  constructor(chance, words, { space, stop }) {
    Object.assign(this, { chance, words, space, stop });
  }

  /** Words that are rare elsewhere. */
  subject() {
    return this.chance.several(30, 30, () => this.chance.pick(this.words));
  }

  word(subject) {
    return this.chance.favour(this.chance.happens(SUBJECT_SHARE) ? subject : this.words);
  }

  title(subject) {
    const rest = this.chance.several(1, 2, () => this.word(subject));
    return capital([this.chance.pick(subject), ...rest].join(this.space));
  }

  sentence(subject) {
    return capital(this.chance.several(4, 16, () => this.word(subject)).join(this.space)) + this.stop;
  }
}

export function latinLanguage(chance) {
  const syllable = () => chance.pick(ONSETS) + chance.pick(VOWELS);
  const words = Array.from({ length: WORDS }, (_, rank) => {
    const word = chance.several(rank < 500 ? 1 : 2, 3, syllable).join('') + chance.pick(ENDINGS);
    return chance.happens(0.005) ? word.replace(/[aeo]/, (vowel) => ACCENTS[vowel]) : word;
  });
  return new Language(chance, [...COMMONEST, ...words], { space: ' ', stop: '.' });
}

export function chineseLanguage(chance) {
  const signs = Array.from({ length: 3000 }, (_, at) => String.fromCodePoint(0x4e00 + at * 6));
  const words = Array.from({ length: WORDS / 10 }, () =>
    chance.several(1, 3, () => chance.favour(signs)).join(''),
  );
  return new Language(chance, words, { space: '', stop: '。' });
}
