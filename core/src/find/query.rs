//! What a typed query looks for: each of its words in every form that is forgiven.

use std::cmp::Reverse;

use super::grammar::{is_filler, is_particle, other_numbers};
use super::index::SearchIndex;
use super::vocabulary::{SpellingId, Term};
use super::words::each_word;
use crate::sorting::Arrange;

const MOST_WORDS: usize = 48;
const MOST_GUESSES: usize = 24;

// How far a form is trusted, beside 1 for the word as it was typed.
const RESPELLED: f32 = 0.9;
const GUESSED: f32 = 0.75;
/// A longer word, although the typed one is a word too.
const EXTENDED: f32 = 0.4;
/// The stress on two characters of which one is probably a particle.
const WITH_PARTICLE: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Word(Term),
    /// Two terms side by side.
    Pair(Term, Term),
    /// A word that only counts in names.
    Name(Term),
}

#[derive(Debug, Clone, Copy)]
pub struct Form {
    pub shape: Shape,
    pub trust: f32,
}

/// A word of the query, or two characters of a script without spaces.
pub struct Sought {
    pub forms: Vec<Form>,
    pub stress: f32,
    /// Two characters with others on both sides, which may be the end of one word and the start of the next.
    pub may_straddle: bool,
}

#[derive(Default)]
pub struct Query {
    pub words: Vec<Sought>,
    /// Each two words that follow one another. A match gains if they do so there too.
    pub phrases: Vec<Sought>,
    /// As typed, fillers included.
    pub spellings: Vec<SpellingId>,
}

struct Typed {
    spelling: String,
    is_unspaced: bool,
    touches_previous: bool,
}

impl Query {
    pub fn parse(text: &str, index: &SearchIndex) -> Self {
        let (mut typed, mut end) = (Vec::new(), 0);
        each_word(&text[..text.floor_char_boundary(2_000)], |word| {
            let (spelling, touches_previous) = (word.spelling.into(), word.span.start == end);
            typed.push(Typed { spelling, is_unspaced: word.is_unspaced, touches_previous });
            end = word.span.end;
        });
        typed.truncate(MOST_WORDS);
        let spellings = typed.iter().filter_map(|word| index.vocabulary.spelling(&word.spelling)).collect();
        let mut query = Self { spellings, ..Self::default() };
        let same_run =
            |a: &Typed, b: &Typed| a.is_unspaced == b.is_unspaced && (b.touches_previous || !b.is_unspaced);
        let only_fillers = typed.iter().all(|word| is_filler(&word.spelling));
        let mut runs = typed.chunk_by(same_run).peekable();
        while let Some(run) = runs.next() {
            let spellings: Vec<_> = run.iter().map(|word| word.spelling.as_str()).collect();
            if run[0].is_unspaced {
                query.add_characters(&spellings, index);
            } else {
                let is_unfinished = runs.peek().is_none() && end == text.len();
                query.add_words(&spellings, only_fillers, is_unfinished, index);
            }
        }
        query.words.retain(|word| !word.forms.is_empty());
        query
    }

    fn add_words(&mut self, words: &[&str], only_fillers: bool, is_unfinished: bool, index: &SearchIndex) {
        let joined = |at: usize| term(index, &words.get(at..at + 2)?.concat());
        let mut previous = None;
        for (at, word) in words.iter().enumerate().filter(|(_, word)| only_fillers || !is_filler(word)) {
            let compounds: Vec<_> =
                at.checked_sub(1).and_then(joined).into_iter().chain(joined(at)).collect();
            let mut forms = forms_of(word, is_unfinished && at + 1 == words.len(), index);
            let likeliest = forms.first().and_then(|form| match form.shape {
                Shape::Word(term) => Some(term),
                _ => None,
            });
            forms.extend(
                compounds.into_iter().map(|term| Form { shape: Shape::Word(term), trust: RESPELLED }),
            );
            let pair = previous.zip(likeliest).map(|(first, second)| Shape::Pair(first, second));
            let as_one = at.checked_sub(1).and_then(joined).map(Shape::Word);
            if at > 0 && !self.words.is_empty() {
                self.phrases.push(Sought::exactly(pair.into_iter().chain(as_one), 1.0));
            }
            self.words.push(Sought { forms, stress: 1.0, may_straddle: false });
            previous = likeliest;
        }
    }

    /// Where words end is unknown, so each two neighbours are sought.
    fn add_characters(&mut self, run: &[&str], index: &SearchIndex) {
        for (at, pair) in run.windows(2).enumerate() {
            let stress = match pair.iter().filter(|character| is_particle(character)).count() {
                0 => 1.0,
                2 if run.len() > 2 => continue,
                _ => WITH_PARTICLE,
            };
            let shape = term(index, pair[0]).zip(term(index, pair[1])).map(|(a, b)| Shape::Pair(a, b));
            let may_straddle = at > 0 && at + 2 < run.len();
            self.words.push(Sought { may_straddle, ..Sought::exactly(shape, stress) });
        }
        let between_particles = run.split(|character| run.len() > 2 && is_particle(character));
        for alone in between_particles.filter(|word| word.len() == 1) {
            self.words.push(Sought::exactly(term(index, alone[0]).map(Shape::Word), 1.0));
        }
    }

    /// How far the query means this term, from 0 to 1.
    pub fn trust_in(&self, term: Term) -> f32 {
        let holds = |form: &&Form| match form.shape {
            Shape::Word(only) | Shape::Name(only) => only == term,
            Shape::Pair(first, second) => first == term || second == term,
        };
        self.forms().filter(holds).map(|form| form.trust).fold(0.0, f32::max)
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.words.iter().flat_map(|word| &word.forms)
    }
}

impl Sought {
    fn exactly(shapes: impl IntoIterator<Item = Shape>, stress: f32) -> Self {
        Self {
            forms: shapes.into_iter().map(|shape| Form { shape, trust: 1.0 }).collect(),
            stress,
            may_straddle: false,
        }
    }
}

/// None unless some note or folder has it now.
fn term(index: &SearchIndex, spelling: &str) -> Option<Term> {
    index.vocabulary.term(spelling).filter(|&term| index.spread(term) > 0)
}

/// The likeliest first. Guesses are for words that the vault does not have.
fn forms_of(word: &str, is_unfinished: bool, index: &SearchIndex) -> Vec<Form> {
    let mut forms = Vec::new();
    let mut add = |shapes: &mut dyn Iterator<Item = Shape>, trust| {
        forms.extend(shapes.map(|shape| Form { shape, trust }));
    };
    let exact = term(index, word);
    let as_spelled = |other: String| index.vocabulary.spelling(&other).and_then(|_| term(index, &other));
    let other_numbers: Vec<_> = other_numbers(word).filter_map(as_spelled).collect();
    let halves =
        word.char_indices().skip(2).map(|(at, _)| word.split_at(at)).filter(|(_, end)| end.len() > 1);
    let mut splits =
        halves.filter_map(|(start, end)| Some(Shape::Pair(term(index, start)?, term(index, end)?)));
    let completions = || commonest(index.vocabulary.completions(word), index).into_iter();

    add(&mut exact.into_iter().map(Shape::Word), 1.0);
    add(&mut other_numbers.iter().copied().map(Shape::Word), RESPELLED);
    if exact.is_none() && other_numbers.is_empty() {
        if is_unfinished || word.len() > 2 {
            add(&mut completions().map(Shape::Word), GUESSED);
        }
        let slips: Vec<_> =
            index.vocabulary.corrections(word).filter(|(_, term)| index.spread(*term) > 0).collect();
        let fewest = slips.iter().map(|(slips, _)| *slips).min();
        let nearest = slips.iter().filter(|(slips, _)| Some(*slips) == fewest).map(|(_, term)| *term);
        add(&mut commonest(nearest, index).into_iter().map(Shape::Word), GUESSED);
    } else if is_unfinished && word.len() > 2 {
        add(&mut completions().filter(|term| Some(*term) != exact).map(Shape::Name), EXTENDED);
    }
    add(&mut splits, RESPELLED);
    forms
}

fn commonest(terms: impl Iterator<Item = Term>, index: &SearchIndex) -> Vec<Term> {
    let mut terms: Vec<_> = terms.map(|term| (Reverse(index.spread(term)), term)).collect();
    terms.arrange();
    terms.dedup();
    terms.into_iter().filter(|(spread, _)| spread.0 > 0).take(MOST_GUESSES).map(|(_, term)| term).collect()
}
