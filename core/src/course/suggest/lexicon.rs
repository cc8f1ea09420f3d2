//! The names of the notes, and where a text uses one. A text is read once, however many names there are.

use std::ops::Range;

use foldhash::HashMap;

use super::cues::is_everyday_word;
use super::reading::Reading;
use crate::find::each_word;

const LONGEST_NAME: usize = 12;
/// The last word of a name, which a text often leaves off.
const KINDS: [&str; 6] = ["algorithm", "model", "theorem", "method", "procedure", "problem"];

/// A text's words in plain spelling and in the singular.
pub struct Words {
    /// With a space before and after each.
    spelled: String,
    /// Where each is in `spelled`, and where in the text.
    places: Vec<(Range<usize>, Range<usize>)>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = Self { spelled: String::from(" "), places: Vec::new() };
        each_word(text, |word| {
            let start = words.spelled.len();
            words.spelled.extend(singular(word.spelling));
            words.places.push((start..words.spelled.len(), word.span));
            words.spelled.push(' ');
        });
        words
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn phrase(&self, words: Range<usize>) -> &str {
        self.with_spaces(words).trim_ascii()
    }

    pub fn with_spaces(&self, words: Range<usize>) -> &str {
        match &self.places[words] {
            [] => "",
            all @ [first, ..] => &self.spelled[first.0.start - 1..=all[all.len() - 1].0.end],
        }
    }

    /// The bytes of the text.
    pub fn span(&self, word: usize) -> Range<usize> {
        self.places[word].1.clone()
    }

    /// The number of the first word that starts at that byte or later.
    pub fn at(&self, byte: usize) -> usize {
        self.places.partition_point(|(_, span)| span.start < byte)
    }
}

fn singular(word: &str) -> [&str; 2] {
    let Some(stem) = word.strip_suffix('s').filter(|stem| stem.len() > 2) else { return [word, ""] };
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| stem.ends_with(ending));
    match () {
        () if ends_in(&["trice", "ndice"]) => [&stem[..stem.len() - 3], "ix"],
        () if ends_in(&["ie"]) => [&stem[..stem.len() - 2], "y"],
        () if ends_in(&["sse", "xe", "che", "she"]) => [&stem[..stem.len() - 1], ""],
        () if ends_in(&["s", "i", "u"]) => [word, ""],
        () => [stem, ""],
    }
}

/// Where notes share a name, the one wins whose claim comes first here.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Claim {
    Title,
    Alias,
    /// Initials, or the title without a word.
    Derived,
    /// One of two things that the title joins with `and`.
    Half,
    /// No note's name, but a longer one begins so.
    Beginning,
}

pub struct Mention {
    pub note: usize,
    pub claim: Claim,
    pub words: Range<usize>,
}

#[derive(Default)]
pub struct Lexicon {
    /// Into `names`. Initials are in capitals.
    numbers: HashMap<String, usize>,
    /// A name that notes share with the same claim means none of them.
    names: Vec<(Option<usize>, Claim)>,
}

impl Lexicon {
    pub fn learn(&mut self, note: usize, reading: &Reading) {
        let title = &reading.title;
        self.add_name(title, note, Claim::Title);
        reading.aliases.iter().for_each(|alias| self.add_name(alias, note, Claim::Alias));
        let bare = without_number(title.split_once(" (").map_or(title, |(bare, _)| bare));
        self.add_name(bare, note, Claim::Alias);

        let words = Words::of(bare);
        let name = significant(&words);
        let word = |at: usize| words.phrase(at..at + 1);
        let initials: String = name.clone().filter_map(|at| word(at).chars().next()).collect();
        let initials = initials.to_ascii_uppercase();
        let defines = |text: &str| text.contains(&format!("({initials}"));
        let is_defined = || defines(title) || reading.sentences.iter().take(2).any(|it| defines(&it.text));
        if initials.is_ascii() && name.len() >= 2 && (name.len() > 2 || is_defined()) {
            self.claim(&initials, note, if is_defined() { Claim::Alias } else { Claim::Derived });
        }
        if name.len() > 2 && KINDS.contains(&word(name.end - 1)) {
            self.add(&words, name.start..name.end - 1, note, Claim::Derived);
        } else if name.len() == 3 && word(name.start + 1) == "and" {
            [name.start, name.end - 1]
                .into_iter()
                .for_each(|at| self.add(&words, at..at + 1, note, Claim::Half));
        }
    }

    fn add_name(&mut self, name: &str, note: usize, claim: Claim) {
        let words = Words::of(name);
        self.add(&words, significant(&words), note, claim);
    }

    fn add(&mut self, words: &Words, name: Range<usize>, note: usize, claim: Claim) {
        let phrase = words.phrase(name.clone());
        let is_telling = phrase.chars().count() > 2 && phrase.contains(char::is_alphabetic);
        if is_telling && name.len() <= LONGEST_NAME && !is_everyday_word(phrase) {
            (name.start + 1..name.end)
                .for_each(|end| self.claim(words.phrase(name.start..end), note, Claim::Beginning));
            self.claim(phrase, note, claim);
        }
    }

    fn claim(&mut self, name: &str, note: usize, claim: Claim) {
        let claimed = (Some(note).filter(|_| claim != Claim::Beginning), claim);
        let number = *self.numbers.entry(name.to_owned()).or_insert(self.names.len());
        match self.names.get_mut(number) {
            None => self.names.push(claimed),
            Some(known) if claim < known.1 => *known = claimed,
            Some(known) if claim == known.1 && known.0 != Some(note) => known.0 = None,
            Some(_) => {}
        }
    }

    /// The longest name at each place, other than those of `ignored`. `words` are those of `text`.
    pub fn mentions(&self, text: &str, words: &Words, ignored: Option<usize>) -> Vec<Mention> {
        let (mut found, mut start) = (Vec::new(), 0);
        while start < words.len() {
            let mention = |number: usize, end: usize| {
                let (note, claim) = self.names[number];
                Some(Mention { note: note.filter(|note| Some(*note) != ignored)?, claim, words: start..end })
            };
            let written = text[words.span(start)].trim_end_matches('s');
            let is_initials = written.len() > 1 && written.bytes().all(|letter| letter.is_ascii_uppercase());
            let initials = is_initials.then(|| self.numbers.get(written)).flatten();
            let mut longest = initials.and_then(|number| mention(*number, start + 1));
            for end in start + 1..=words.len() {
                let Some(number) = self.numbers.get(words.phrase(start..end)) else { break };
                longest = mention(*number, end).or(longest);
            }
            start = longest.as_ref().map_or(start + 1, |mention| mention.words.end);
            found.extend(longest);
        }
        found
    }
}

fn significant(words: &Words) -> Range<usize> {
    usize::from(words.len() > 1 && words.phrase(0..1) == "the")..words.len()
}

/// `Threads` for `02 Threads`, `Lecture 2 - Threads` and `20240529 - 162512 - Threads`.
fn without_number(title: &str) -> &str {
    let labelled = [" - ", ": ", " – "].into_iter().find_map(|gap| title.rsplit_once(gap));
    let name = labelled.filter(|(label, _)| label.ends_with(|last: char| last.is_ascii_digit()));
    let name = name.map_or(title, |(_, name)| name);
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    name.split_once([' ', '_', '-']).filter(|(first, _)| is_number(first)).map_or(name, |(_, rest)| rest)
}
