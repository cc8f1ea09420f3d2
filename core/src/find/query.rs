//! Turns a typed query into what to look for: each word as typed, and its plurals, completions,
//! compounds and corrections.

use std::cmp::Reverse;

use super::grammar::{irregular_forms, is_asking_word, is_particle, is_stop_word};
use super::index::SearchIndex;
use super::vocabulary::{SHORTEST_PART, SpellingId, Term};
use super::words::each_word;
use crate::base::order::Order;

const MOST_WORDS: usize = 48;
const MOST_GUESSES: usize = 24;
/// In letters. Such a word is one typo away from many, as `rust` is from `rest`, so only names may correct it.
const SHORT_WORD: usize = 5;

// The trust in each kind of form. The word as it was typed has 1.
/// An irregular plural or singular, or the same letters with a space more or less.
pub const RESPELLED: f32 = 0.9;
/// A completion, a compound, a correction or another derivation of a word that no note has.
pub const GUESSED: f32 = 0.75;
/// A completion or a compound of a word that some note has as it is.
const EXTENDED: f32 = 0.4;
/// The importance of a pair of characters of which one is probably a particle.
const WITH_PARTICLE: f32 = 0.25;
/// What may join the parts of a compound, as in `Arbeit-s-recht`.
const JOINTS: [&str; 5] = ["", "s", "n", "en", "es"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    Word(Term),
    /// Two terms side by side.
    Pair(Term, Term),
    /// A word that only counts in names.
    Name(Term),
}

/// One way in which a word of the query may occur, and how surely the query means it, from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct Form {
    pub pattern: Pattern,
    pub trust: f32,
}

/// A word of the query, or two characters of a script without spaces.
#[derive(Default)]
pub struct QueryWord {
    /// As it was typed. Empty for characters, which are not known to be a word.
    pub typed: String,
    /// None if the vault has nothing like it.
    pub forms: Vec<Form>,
    /// A factor on its weight, usually 1.
    pub importance: f32,
    /// Two characters with others on both sides, which may be the end of one word and the start of the next.
    pub may_span_two_words: bool,
    /// A word such as `tutorial`, which a match need not have.
    pub only_asks: bool,
}

#[derive(Default)]
pub struct Query {
    pub words: Vec<QueryWord>,
    /// Each pair of neighbouring words. A document gains if they are neighbours in it too.
    pub phrases: Vec<QueryWord>,
    /// The query's words exactly as typed, stop words included, or None where the vault lacks one.
    pub spellings: Vec<Option<SpellingId>>,
}

struct TypedWord {
    text: String,
    spelling: String,
    is_unspaced: bool,
    touches_previous: bool,
}

impl Query {
    pub fn parse(text: &str, index: &SearchIndex) -> Self {
        let (mut typed, mut end) = (Vec::new(), 0);
        each_word(&text[..text.floor_char_boundary(2_000)], |word| {
            let (spelling, touches_previous) = (word.spelling.into(), word.span.start == end);
            let text = text[word.span.clone()].into();
            typed.push(TypedWord { text, spelling, is_unspaced: word.is_unspaced, touches_previous });
            end = word.span.end;
        });
        typed.truncate(MOST_WORDS);
        let spellings = typed.iter().map(|word| index.vocabulary.spelling(&word.spelling)).collect();
        let mut query = Self { spellings, ..Self::default() };
        let same_run = |a: &TypedWord, b: &TypedWord| {
            a.is_unspaced == b.is_unspaced && (b.touches_previous || !b.is_unspaced)
        };
        let only_stop_words = typed.iter().all(|word| is_stop_word(&word.spelling));
        let mut runs = typed.chunk_by(same_run).peekable();
        while let Some(run) = runs.next() {
            if run[0].is_unspaced {
                query.add_characters(
                    &run.iter().map(|word| word.spelling.as_str()).collect::<Vec<_>>(),
                    index,
                );
            } else {
                let is_unfinished = runs.peek().is_none() && end == text.len();
                query.add_words(run, only_stop_words, is_unfinished, index);
            }
        }
        if query.words.iter().all(|word| word.only_asks) {
            query.words.iter_mut().for_each(|word| word.only_asks = false);
        }
        query
    }

    fn add_words(
        &mut self,
        words: &[TypedWord],
        only_stop_words: bool,
        is_unfinished: bool,
        index: &SearchIndex,
    ) {
        let joined = |at: usize| term(index, &[&*words[at].spelling, &words.get(at + 1)?.spelling].concat());
        let mut previous = None;
        for (at, TypedWord { text, spelling, .. }) in words.iter().enumerate() {
            if is_stop_word(spelling) && !only_stop_words {
                continue;
            }
            let as_one = at.checked_sub(1).and_then(joined).map(Pattern::Word);
            let mut forms = forms_of(spelling, is_unfinished && at + 1 == words.len(), index);
            let likeliest = forms.first().and_then(|form| match form.pattern {
                Pattern::Word(term) => Some(term),
                _ => None,
            });
            let compounds = as_one.into_iter().chain(joined(at).map(Pattern::Word));
            forms.extend(compounds.map(|pattern| Form { pattern, trust: RESPELLED }));
            let pair = previous.zip(likeliest).map(|(first, second)| Pattern::Pair(first, second));
            if at > 0 && !self.words.is_empty() {
                self.phrases.push(QueryWord::exactly(pair.into_iter().chain(as_one), 1.0));
            }
            let only_asks = is_asking_word(spelling);
            let word = |forms| QueryWord {
                typed: text.clone(),
                forms,
                importance: 1.0,
                only_asks,
                ..QueryWord::default()
            };
            let guess = |term| word(vec![Form { pattern: Pattern::Word(term), trust: GUESSED }]);
            let is_in_vain = |form: &Form| matches!(form.pattern, Pattern::Pair(a, b) if index.mentions_of_pair(a, b).is_empty());
            match forms.iter().all(is_in_vain).then(|| parts_of(spelling, index)).flatten() {
                Some(parts) => self.words.extend(parts.map(guess)),
                None => self.words.push(word(forms)),
            }
            previous = likeliest;
        }
    }

    /// For scripts without spaces. Where their words end is unknown, so each pair of neighbours is looked up.
    fn add_characters(&mut self, run: &[&str], index: &SearchIndex) {
        for (at, pair) in run.windows(2).enumerate() {
            let importance = match pair.iter().filter(|character| is_particle(character)).count() {
                0 => 1.0,
                2 if run.len() > 2 => continue,
                _ => WITH_PARTICLE,
            };
            let pattern = term(index, pair[0]).zip(term(index, pair[1])).map(|(a, b)| Pattern::Pair(a, b));
            let may_span_two_words = at > 0 && at + 2 < run.len();
            self.words.push(QueryWord { may_span_two_words, ..QueryWord::exactly(pattern, importance) });
        }
        let between_particles = run.split(|character| run.len() > 2 && is_particle(character));
        for alone in between_particles.filter(|word| word.len() == 1) {
            self.words.push(QueryWord::exactly(term(index, alone[0]).map(Pattern::Word), 1.0));
        }
    }

    /// How far the query means this term, from 0 to 1.
    pub fn trust_in(&self, term: Term) -> f32 {
        let holds = |form: &&Form| match form.pattern {
            Pattern::Word(only) | Pattern::Name(only) => only == term,
            Pattern::Pair(first, second) => first == term || second == term,
        };
        self.forms().filter(holds).map(|form| form.trust).fold(0.0, f32::max)
    }

    /// Whether the name is the query, word for word.
    pub fn is_exactly(&self, name: &[SpellingId]) -> bool {
        name.iter().copied().map(Some).eq(self.spellings.iter().copied())
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.words.iter().flat_map(|word| &word.forms)
    }
}

impl QueryWord {
    fn exactly(patterns: impl IntoIterator<Item = Pattern>, importance: f32) -> Self {
        Self {
            forms: patterns.into_iter().map(|pattern| Form { pattern, trust: 1.0 }).collect(),
            importance,
            ..Self::default()
        }
    }
}

/// The word's term, if some note or folder has it now.
fn term(index: &SearchIndex, spelling: &str) -> Option<Term> {
    index.vocabulary.term(spelling).filter(|&term| index.document_frequency(term) > 0)
}

/// The forms to look for, the likeliest first. Typos are only corrected in a word that the vault lacks.
/// `is_unfinished` means that the learner may still be typing it.
fn forms_of(word: &str, is_unfinished: bool, index: &SearchIndex) -> Vec<Form> {
    let mut forms = Vec::new();
    let mut add = |patterns: &mut dyn Iterator<Item = Pattern>, trust| {
        forms.extend(patterns.map(|pattern| Form { pattern, trust }));
    };
    let exact = term(index, word);
    let as_spelled = |other: String| index.vocabulary.spelling(&other).and_then(|_| term(index, &other));
    let irregular_forms: Vec<_> = irregular_forms(word).filter_map(as_spelled).collect();
    let halves =
        word.char_indices().skip(2).map(|(at, _)| word.split_at(at)).filter(|(_, end)| end.len() > 1);
    let mut splits =
        halves.filter_map(|(start, end)| Some(Pattern::Pair(term(index, start)?, term(index, end)?)));
    let completions = || commonest(&mut index.vocabulary.completions(word), index).into_iter();
    let compounds = commonest(&mut index.vocabulary.compounds(word), index).into_iter();

    let is_the_word = exact.is_some_and(|term| index.vocabulary.has_inflection(word, term));
    add(&mut exact.into_iter().map(Pattern::Word), if is_the_word { 1.0 } else { GUESSED });
    add(&mut irregular_forms.iter().copied().map(Pattern::Word), RESPELLED);
    if exact.is_none() && irregular_forms.is_empty() {
        if is_unfinished || word.len() > 2 {
            add(&mut completions().map(Pattern::Word), GUESSED);
        }
        let typos: Vec<_> = index
            .vocabulary
            .corrections(word)
            .filter(|(_, term)| index.document_frequency(*term) > 0)
            .collect();
        let fewest = typos.iter().map(|(typos, _)| *typos).min();
        let mut nearest = typos.iter().filter(|(typos, _)| Some(*typos) == fewest).map(|(_, term)| *term);
        let corrected = if word.chars().count() <= SHORT_WORD { Pattern::Name } else { Pattern::Word };
        add(&mut commonest(&mut nearest, index).into_iter().map(corrected), GUESSED);
        add(&mut compounds.map(Pattern::Word), GUESSED);
    } else {
        let longer =
            (is_unfinished && word.len() > 2).then(completions).into_iter().flatten().chain(compounds);
        add(&mut longer.filter(|term| Some(*term) != exact).map(Pattern::Name), EXTENDED);
    }
    add(&mut splits, RESPELLED);
    forms
}

/// The two words of the vault that make up a compound which it lacks.
fn parts_of(word: &str, index: &SearchIndex) -> Option<[Term; 2]> {
    let part = |text: &str| term(index, text).filter(|_| text.chars().count() >= SHORTEST_PART);
    word.char_indices().find_map(|(at, _)| {
        let last = part(&word[at..])?;
        Some([JOINTS.iter().find_map(|joint| part(word[..at].strip_suffix(joint)?))?, last])
    })
}

fn commonest(terms: &mut dyn Iterator<Item = Term>, index: &SearchIndex) -> Vec<Term> {
    let mut terms: Vec<_> = terms.map(|term| (Reverse(index.document_frequency(term)), term)).collect();
    terms.order();
    terms.dedup();
    terms
        .into_iter()
        .filter(|(Reverse(documents), _)| *documents > 0)
        .take(MOST_GUESSES)
        .map(|(_, term)| term)
        .collect()
}
