//! Every word of the vault, with the term that it shares with its other forms.

use std::rc::Rc;

use foldhash::HashMap;

use super::grammar::{are_inflections, is_stop_word, stem};
use super::packing::{Packer, Unpacker};

/// The fewest letters of a word that is looked for inside others.
pub const SHORTEST_PART: usize = 4;

/// The number of a stem, which `sort`, `sorts` and `sorting` share.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SpellingId(pub u32);

/// One word as it occurs, in lower case and without accents.
pub struct Spelling {
    pub text: Rc<str>,
    pub term: Term,
    pub is_stop_word: bool,
    letters: LetterSummary,
}

#[derive(Default)]
pub struct Vocabulary {
    spellings: Vec<Spelling>,
    /// To a [`SpellingId`].
    by_text: Interner,
    /// To a [`Term`].
    by_stem: Interner,
}

/// Gives each distinct text a number, counting up. It uses many small tables, since growing one large table
/// stalls the page.
#[derive(Default)]
struct Interner {
    tables: [HashMap<Rc<str>, u32>; 32],
    count: u32,
}

impl Interner {
    fn table_of(&self, text: &str) -> usize {
        (text.len() + text.bytes().next_back().map_or(0, usize::from)) % self.tables.len()
    }

    fn get(&self, text: &str) -> Option<u32> {
        self.tables[self.table_of(text)].get(text).copied()
    }

    fn intern(&mut self, text: Rc<str>) -> u32 {
        let number = *self.tables[self.table_of(&text)].entry(text).or_insert(self.count);
        self.count += u32::from(number == self.count);
        number
    }
}

impl Vocabulary {
    pub fn learn(&mut self, text: &str) -> SpellingId {
        if let Some(id) = self.spelling(text) {
            return id;
        }
        let text = Rc::<str>::from(text);
        let id = SpellingId(self.by_text.intern(Rc::clone(&text)));
        let term = Term(self.by_stem.intern(stem(&text).map_or_else(|| Rc::clone(&text), Rc::from)));
        self.spellings.push(Spelling {
            term,
            is_stop_word: is_stop_word(&text),
            letters: LetterSummary::of(&text),
            text,
        });
        id
    }

    pub fn spelling(&self, text: &str) -> Option<SpellingId> {
        self.by_text.get(text).map(SpellingId)
    }

    /// The word's term, even if the vault only has other forms of the word.
    pub fn term(&self, text: &str) -> Option<Term> {
        let by_stem = || self.by_stem.get(stem(text).as_deref().unwrap_or(text)).map(Term);
        self.spelling(text).map(|id| self[id].term).or_else(by_stem)
    }

    /// The terms of the longer words that start with `beginning`.
    pub fn completions(&self, beginning: &str) -> impl Iterator<Item = Term> {
        let typed = LetterSummary::of(beginning);
        let may_begin = move |word: &&Spelling| word.letters.may_extend(typed);
        let words = self.spellings.iter().filter(may_begin);
        words.filter(move |word| word.text.starts_with(beginning)).map(|word| word.term)
    }

    /// The terms of the compounds that end in `part`, or have it in their middle if it is long.
    pub fn compounds(&self, part: &str) -> impl Iterator<Item = Term> {
        let typed = LetterSummary::of(part);
        let letters = usize::from(typed.count);
        let words = if letters < SHORTEST_PART { &[][..] } else { &self.spellings };
        let holds_it = move |word: &&Spelling| {
            // What stands before it has three letters at least, as in `Biochemie`.
            let rest = || word.text.char_indices().nth(3).map_or("", |(at, _)| &word.text[at..]);
            word.letters.may_hold(typed)
                && if letters > SHORTEST_PART { rest().contains(part) } else { rest().ends_with(part) }
        };
        words.iter().filter(holds_it).map(|word| word.term)
    }

    /// Whether the vault has `typed` or an inflection of it, and not just other words of its stem, `term`.
    pub fn has_inflection(&self, typed: &str, term: Term) -> bool {
        self.spelling(typed).is_some()
            || self.spellings.iter().any(|word| word.term == term && are_inflections(typed, &word.text))
    }

    /// The terms of the words that `typed` may be a typo of, each after its number of typos.
    pub fn corrections(&self, typed: &str) -> impl Iterator<Item = (usize, Term)> {
        let letters = LetterSummary::of(typed);
        let allowed = match letters.count {
            _ if !typed.chars().all(char::is_alphabetic) => 0,
            0..4 => 0,
            4..9 => 1,
            _ => 2,
        };
        let words = if allowed == 0 { &[][..] } else { &self.spellings };
        // A short word with another first letter is another word.
        let is_plausible = move |word: &&Spelling| {
            word.letters.are_near(letters, allowed)
                && !word.is_stop_word
                && (allowed > 1 || word.text.chars().next() == typed.chars().next())
        };
        let typos = move |word: &Spelling| (strsim::osa_distance(typed, &word.text), word.term);
        words.iter().filter(is_plausible).map(typos).filter(move |(typos, _)| *typos <= usize::from(allowed))
    }
}

impl Vocabulary {
    /// Each spelling with its term, and the first of each term with its stem, unless that is the same.
    pub fn pack(&self, out: &mut Packer) {
        let mut stems = vec![""; self.by_stem.count as usize];
        self.by_stem.tables.iter().flatten().for_each(|(stem, term)| stems[*term as usize] = stem);
        out.count(self.spellings.len());
        for Spelling { text, term, is_stop_word, .. } in &self.spellings {
            let stem = std::mem::take(&mut stems[term.0 as usize]);
            out.text(text);
            out.text(if stem == &**text { "" } else { stem });
            out.number(u64::from(term.0) << 1 | u64::from(*is_stop_word));
        }
    }

    pub fn unpack(from: &mut Unpacker) -> Option<Self> {
        let mut vocabulary = Self::default();
        for _ in 0..from.count()? {
            let (text, stem, number) = (Rc::<str>::from(from.text()?), from.text()?, from.number()?);
            let (term, is_stop_word) = (Term((number >> 1) as u32), number & 1 == 1);
            if term.0 == vocabulary.by_stem.count {
                vocabulary.by_stem.intern(if stem.is_empty() { Rc::clone(&text) } else { stem.into() });
            }
            vocabulary.by_text.intern(Rc::clone(&text));
            vocabulary.spellings.push(Spelling {
                term,
                is_stop_word,
                letters: LetterSummary::of(&text),
                text,
            });
        }
        Some(vocabulary)
    }
}

impl std::ops::Index<SpellingId> for Vocabulary {
    type Output = Spelling;

    fn index(&self, id: SpellingId) -> &Spelling {
        &self.spellings[id.0 as usize]
    }
}

/// Which letters a word has. It rules out nearly every word before any text is compared.
#[derive(Clone, Copy)]
struct LetterSummary {
    set: u32,
    count: u8,
    first_byte: u8,
}

impl LetterSummary {
    fn of(text: &str) -> Self {
        let set = text.chars().fold(0, |set, letter| set | 1 << (u32::from(letter) % 32));
        Self { set, count: text.chars().count().min(255) as u8, first_byte: text.bytes().next().unwrap_or(0) }
    }

    fn may_extend(self, beginning: Self) -> bool {
        self.first_byte == beginning.first_byte && self.may_hold(beginning)
    }

    fn may_hold(self, part: Self) -> bool {
        self.count > part.count && part.set & !self.set == 0
    }

    /// Whether the words could be within `typos` edits. One edit adds at most one letter and removes at most
    /// one.
    fn are_near(self, other: Self, typos: u8) -> bool {
        let only_in = |one: Self, other: Self| (one.set & !other.set).count_ones();
        self.count.abs_diff(other.count) <= typos
            && only_in(self, other).max(only_in(other, self)) <= typos.into()
    }
}
