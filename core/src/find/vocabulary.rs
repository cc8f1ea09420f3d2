//! Every word of the vault, with the term that it shares with its other forms.

use std::rc::Rc;

use foldhash::HashMap;
use rust_stemmers::{Algorithm, Stemmer};

use super::grammar::is_filler;

/// What `sort`, `sorts` and `sorting` have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SpellingId(u32);

pub struct Spelling {
    pub text: Rc<str>,
    pub term: Term,
    pub is_filler: bool,
    letters: Letters,
}

#[derive(Default)]
pub struct Vocabulary {
    spellings: Vec<Spelling>,
    /// To a [`SpellingId`].
    by_text: Numbering,
    /// To a [`Term`].
    by_stem: Numbering,
}

/// Numbers texts as they come. It is many small tables, since growing one large table stalls the page.
#[derive(Default)]
struct Numbering {
    tables: [HashMap<Rc<str>, u32>; 32],
    count: u32,
}

impl Numbering {
    fn table_of(&self, text: &str) -> usize {
        (text.len() + text.bytes().next_back().map_or(0, usize::from)) % self.tables.len()
    }

    fn get(&self, text: &str) -> Option<u32> {
        self.tables[self.table_of(text)].get(text).copied()
    }

    fn number(&mut self, text: Rc<str>) -> u32 {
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
        let id = SpellingId(self.by_text.number(Rc::clone(&text)));
        let term = Term(self.by_stem.number(stem(&text).map_or_else(|| Rc::clone(&text), Rc::from)));
        self.spellings.push(Spelling {
            term,
            is_filler: is_filler(&text),
            letters: Letters::of(&text),
            text,
        });
        id
    }

    pub fn spelling(&self, text: &str) -> Option<SpellingId> {
        self.by_text.get(text).map(SpellingId)
    }

    /// Also for a form of the word that no note has.
    pub fn term(&self, text: &str) -> Option<Term> {
        let by_stem = || self.by_stem.get(stem(text).as_deref().unwrap_or(text)).map(Term);
        self.spelling(text).map(|id| self[id].term).or_else(by_stem)
    }

    /// The terms of the longer words that begin so.
    pub fn completions(&self, beginning: &str) -> impl Iterator<Item = Term> {
        let typed = Letters::of(beginning);
        let may_begin = move |word: &&Spelling| word.letters.may_extend(typed);
        let words = self.spellings.iter().filter(may_begin);
        words.filter(move |word| word.text.starts_with(beginning)).map(|word| word.term)
    }

    /// The terms of the words that `typed` may be a slip for, each with its number of slips.
    pub fn corrections(&self, typed: &str) -> impl Iterator<Item = (usize, Term)> {
        let letters = Letters::of(typed);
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
                && !word.is_filler
                && (letters.count > 4 || word.text.chars().next() == typed.chars().next())
        };
        let slips = move |word: &Spelling| (strsim::osa_distance(typed, &word.text), word.term);
        words.iter().filter(is_plausible).map(slips).filter(move |(slips, _)| *slips <= usize::from(allowed))
    }
}

impl std::ops::Index<SpellingId> for Vocabulary {
    type Output = Spelling;

    fn index(&self, id: SpellingId) -> &Spelling {
        &self.spellings[id.0 as usize]
    }
}

/// None if the word is its own stem.
fn stem(text: &str) -> Option<String> {
    let is_english = text.bytes().all(|letter| letter.is_ascii_lowercase());
    let stem = is_english.then(|| Stemmer::create(Algorithm::English).stem(text))?;
    (stem != text).then(|| stem.into_owned())
}

/// Which letters a word has. It rules out nearly every word before any text is compared.
#[derive(Clone, Copy)]
struct Letters {
    set: u32,
    count: u8,
    first_byte: u8,
}

impl Letters {
    fn of(text: &str) -> Self {
        let set = text.chars().fold(0, |set, letter| set | 1 << (u32::from(letter) % 32));
        Self { set, count: text.chars().count().min(255) as u8, first_byte: text.bytes().next().unwrap_or(0) }
    }

    fn may_extend(self, beginning: Self) -> bool {
        self.first_byte == beginning.first_byte
            && self.count > beginning.count
            && beginning.set & !self.set == 0
    }

    /// A slip adds at most one letter and takes at most one away.
    fn are_near(self, other: Self, slips: u8) -> bool {
        let only_in = |one: Self, other: Self| (one.set & !other.set).count_ones();
        self.count.abs_diff(other.count) <= slips
            && only_in(self, other).max(only_in(other, self)) <= slips.into()
    }
}
