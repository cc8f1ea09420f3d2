//! Looks up each word of a query: which documents have it, how prominently and how often.

use super::index::{Mention, SearchIndex, Slot};
use super::outline::Part;
use super::query::{GUESSED, Pattern, Query, QueryWord, RESPELLED};
use super::rating::Tier;

/// BM25's usual constants: how soon repeats stop counting, and how much a note's length matters.
const SATURATION: f32 = 1.2;
const LENGTH_MATTERS: f32 = 0.75;
/// The factor on the weight of a pair of characters that is probably no word.
const SPANNING_TWO_WORDS: f32 = 0.15;
const NO_ROW: u32 = u32::MAX;

impl Part {
    fn prominence(self) -> f32 {
        match self {
            Self::Name | Self::SplitName => 1.0,
            Self::Definition => 0.75,
            Self::Boundary => 0.5,
            Self::Opening | Self::Emphasis => 0.35,
            Self::Body => 0.15,
        }
    }

    fn tier(self) -> Tier {
        match self {
            Self::Name | Self::Definition => Tier::High,
            Self::SplitName | Self::Boundary => Tier::Medium,
            Self::Opening | Self::Emphasis | Self::Body => Tier::Low,
        }
    }
}

/// How one word of the query occurs in one document. All zero if it does not.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hit {
    /// Of the most prominent [`Part`] that has the word: 1 for a name, down to 0.15 for the body.
    pub prominence: f32,
    /// BM25's term frequency, from 0 to 1.
    pub frequency: f32,
    /// Of the closest form of the word that occurs: 1 as it was typed, less for a guess.
    pub trust: f32,
    pub tier: Tier,
    pub is_in_name: bool,
    pub is_in_boundary: bool,
}

impl Hit {
    pub fn is_found(self) -> bool {
        self.trust > 0.0
    }

    /// Whether only a word like the typed one occurs.
    pub fn is_guess(self) -> bool {
        self.is_found() && self.trust < RESPELLED
    }

    /// The better of the two in each respect.
    pub fn or(self, other: Self) -> Self {
        Self {
            prominence: self.prominence.max(other.prominence),
            frequency: self.frequency.max(other.frequency),
            trust: self.trust.max(other.trust),
            tier: self.tier.max(other.tier),
            is_in_name: self.is_in_name || other.is_in_name,
            is_in_boundary: self.is_in_boundary || other.is_in_boundary,
        }
    }

    /// The hit as it counts for a folder that has it only in one of its notes, or in the name of a folder
    /// above.
    pub fn weakened(self, share: f32) -> Self {
        Self { prominence: self.prominence * share, frequency: self.frequency * share, ..self }
    }
}

/// A table with a row for each document that matches, and a column for each word and then each phrase.
pub struct Evidence {
    pub query: Query,
    /// For each word looked up so far: higher for a rare one, and 0 if no document has it.
    pub weights: Vec<f32>,
    /// For each of those words, how much it counts towards a tier: 1 unless it may be no word, or only asks.
    pub votes: Vec<f32>,
    /// For each of those words, whether no document has it, guesses aside.
    pub is_lacking: Vec<bool>,
    /// Each document's row, by its slot, or `NO_ROW`.
    rows: Vec<u32>,
    row_count: usize,
    /// For each word, how many documents have it.
    document_counts: Vec<usize>,
    columns: Vec<Vec<Hit>>,
}

impl Evidence {
    pub fn new(query: Query, index: &SearchIndex) -> Self {
        let rows = vec![NO_ROW; index.slot_count()];
        Self {
            query,
            weights: Vec::new(),
            votes: Vec::new(),
            rows,
            row_count: 0,
            document_counts: Vec::new(),
            is_lacking: Vec::new(),
            columns: Vec::new(),
        }
    }

    /// Fills one more column, so that the caller can pause in between. False when there is none left.
    pub fn gather(&mut self, index: &SearchIndex) -> bool {
        let Query { words, phrases, .. } = &self.query;
        let Some(query_word) = words.iter().chain(phrases).nth(self.columns.len()) else { return false };
        let mut column = vec![Hit::default(); self.row_count];
        each_hit(query_word, index, |slot, hit| {
            let row = &mut self.rows[slot as usize];
            if *row == NO_ROW {
                *row = column.len() as u32;
                column.push(Hit::default());
            }
            column[*row as usize] = column[*row as usize].or(hit);
        });
        if self.columns.len() < words.len() {
            self.is_lacking.push(column.iter().all(|hit| hit.trust < RESPELLED));
            self.add_weight(column.iter().filter(|hit| hit.is_found()).count(), index);
        }
        self.row_count = column.len();
        self.columns.push(column);
        true
    }

    fn add_weight(&mut self, documents: usize, index: &SearchIndex) {
        let QueryWord { importance, only_asks, .. } = self.query.words[self.weights.len()];
        self.votes.push(if only_asks { 0.0 } else { importance });
        let rarity =
            (1.0 + ((index.document_count() - documents) as f32 + 0.5) / (documents as f32 + 0.5)).ln();
        self.weights.push(if documents > 0 { rarity * importance } else { 0.0 });
        self.document_counts.push(documents);
        // Chinese and Japanese are searched by overlapping pairs of characters. A pair that is rarer than
        // both of its neighbours probably spans two words, so its rarity means little.
        if let [.., before, between, after] = self.document_counts[..] {
            let at = self.document_counts.len() - 2;
            if self.query.words[at].may_span_two_words && between < before.min(after) {
                self.weights[at] *= SPANNING_TWO_WORDS;
                self.votes[at] *= SPANNING_TWO_WORDS;
            }
        }
    }

    /// The typed words of which the vault has nothing, not even something like them.
    pub fn unknown_words(&self) -> impl Iterator<Item = &str> {
        let words = self.query.words.iter().zip(&self.document_counts);
        let unknown = words.filter(|(word, documents)| **documents == 0 && !word.only_asks);
        unknown.map(|(word, _)| word.typed.as_str()).filter(|typed| !typed.is_empty())
    }

    /// The documents that have a row, in the index's order.
    pub fn matching(&self) -> impl Iterator<Item = Slot> {
        (0..).zip(&self.rows).filter(|(_, row)| **row != NO_ROW).map(|(slot, _)| slot)
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The document's row: a hit for each word, then for each phrase.
    pub fn hits(&self, slot: Slot) -> impl Iterator<Item = Hit> {
        let row = self.rows[slot as usize] as usize;
        self.columns.iter().map(move |column| column.get(row).copied().unwrap_or_default())
    }
}

fn each_hit(query_word: &QueryWord, index: &SearchIndex, mut visit: impl FnMut(Slot, Hit)) {
    let average = index.average_length();
    for form in &query_word.forms {
        let show = |mention: Mention| {
            let part = Part::ALL.into_iter().find(|part| mention.is_in(*part)).unwrap_or(Part::Body);
            let length = index.get(mention.slot).map_or(0, |document| document.length()) as f32;
            let damping = SATURATION * (1.0 - LENGTH_MATTERS + LENGTH_MATTERS * length / average);
            let times = f32::from(mention.times);
            let hit = Hit {
                prominence: form.trust * part.prominence(),
                frequency: form.trust * times / (times + damping),
                trust: form.trust,
                tier: match () {
                    () if form.trust >= RESPELLED => {
                        if mention.is_in(Part::Definition) {
                            Tier::High
                        } else {
                            part.tier()
                        }
                    }
                    // Some word of some sentence is a letter away from nearly anything.
                    () if form.trust >= GUESSED && part.is_name() => Tier::Medium,
                    // "Artillery" may be what someone typing "art" is after, but it is not that word.
                    () => Tier::Low,
                },
                is_in_name: part.is_name(),
                is_in_boundary: part == Part::Boundary && form.trust >= RESPELLED,
            };
            visit(mention.slot, hit);
        };
        match form.pattern {
            Pattern::Word(term) => index.mentions(term).for_each(show),
            Pattern::Name(term) => index
                .mentions(term)
                .filter(|each| each.is_in(Part::Name) || each.is_in(Part::SplitName))
                .for_each(show),
            Pattern::Pair(first, second) => index.mentions_of_pair(first, second).into_iter().for_each(show),
        }
    }
}
