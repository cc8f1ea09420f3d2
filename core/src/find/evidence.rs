//! What each document has to show for each word of a query.

use serde::Serialize;
use tsify::Tsify;

use super::index::{Mention, SearchIndex, Slot};
use super::outline::Part;
use super::query::{Query, Shape, Sought};

/// BM25's usual constants: how soon repeats stop counting, and how much a note's length matters.
const SATURATION: f32 = 1.2;
const LENGTH_MATTERS: f32 = 0.75;
/// What is left of the weight of two characters that are probably no word.
const STRADDLING: f32 = 0.15;
const NO_ROW: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    #[default]
    Low,
    Medium,
    High,
}

impl Part {
    fn prominence(self) -> f32 {
        match self {
            Self::Name => 1.0,
            Self::Definition => 0.75,
            Self::Boundary => 0.5,
            Self::Opening | Self::Emphasis => 0.35,
            Self::Body => 0.15,
        }
    }

    fn tier(self) -> Tier {
        match self {
            Self::Name | Self::Definition => Tier::High,
            Self::Boundary => Tier::Medium,
            Self::Opening | Self::Emphasis | Self::Body => Tier::Low,
        }
    }
}

/// One word in one document. All zero if it is not there.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sign {
    /// That of the best part that holds it.
    pub prominence: f32,
    /// From 0 to 1.
    pub frequency: f32,
    /// That of the best form in which it is there.
    pub trust: f32,
    pub tier: Tier,
    pub is_in_name: bool,
}

impl Sign {
    pub fn or(self, other: Self) -> Self {
        Self {
            prominence: self.prominence.max(other.prominence),
            frequency: self.frequency.max(other.frequency),
            trust: self.trust.max(other.trust),
            tier: self.tier.max(other.tier),
            is_in_name: self.is_in_name || other.is_in_name,
        }
    }

    /// For a folder in whose own text it is not.
    pub fn weakened(self, share: f32) -> Self {
        Self { prominence: self.prominence * share, frequency: self.frequency * share, ..self }
    }
}

/// A table with a row for each document that matches, and a column for each word and then each phrase.
pub struct Evidence {
    pub query: Query,
    /// For each word that has been sought: more for a rare one, and 0 for one that is nowhere.
    pub weights: Vec<f32>,
    /// By slot.
    rows: Vec<u32>,
    height: usize,
    /// For each word, how many documents have it.
    holders: Vec<usize>,
    columns: Vec<Vec<Sign>>,
}

impl Evidence {
    pub fn new(query: Query, index: &SearchIndex) -> Self {
        let rows = vec![NO_ROW; index.slot_count()];
        Self { query, weights: Vec::new(), rows, height: 0, holders: Vec::new(), columns: Vec::new() }
    }

    /// Fills one more column, so that the caller can pause in between. False when there is none left.
    pub fn gather(&mut self, index: &SearchIndex) -> bool {
        let Query { words, phrases, .. } = &self.query;
        let Some(sought) = words.iter().chain(phrases).nth(self.columns.len()) else { return false };
        let mut column = vec![Sign::default(); self.height];
        each_sign(sought, index, |slot, sign| {
            let row = &mut self.rows[slot as usize];
            if *row == NO_ROW {
                *row = column.len() as u32;
                column.push(Sign::default());
            }
            column[*row as usize] = column[*row as usize].or(sign);
        });
        if self.columns.len() < words.len() {
            self.weigh(column.iter().filter(|sign| sign.trust > 0.0).count(), sought.stress, index);
        }
        self.height = column.len();
        self.columns.push(column);
        true
    }

    fn weigh(&mut self, holders: usize, stress: f32, index: &SearchIndex) {
        let rarity = (1.0 + ((index.document_count() - holders) as f32 + 0.5) / (holders as f32 + 0.5)).ln();
        self.weights.push(if holders > 0 { rarity * stress } else { 0.0 });
        self.holders.push(holders);
        // A pair that is rarer than both of the pairs that it overlaps is rare only because it joins two words.
        if let [.., before, between, after] = self.holders[..] {
            let at = self.holders.len() - 2;
            if self.query.words[at].may_straddle && between < before.min(after) {
                self.weights[at] *= STRADDLING;
            }
        }
    }

    /// The documents that have a row, in the index's order.
    pub fn matching(&self) -> impl Iterator<Item = Slot> {
        (0..).zip(&self.rows).filter(|(_, row)| **row != NO_ROW).map(|(slot, _)| slot)
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn signs(&self, slot: Slot) -> impl Iterator<Item = Sign> {
        let row = self.rows[slot as usize] as usize;
        self.columns.iter().map(move |column| column.get(row).copied().unwrap_or_default())
    }
}

fn each_sign(sought: &Sought, index: &SearchIndex, mut visit: impl FnMut(Slot, Sign)) {
    let average = index.average_length();
    for form in &sought.forms {
        let show = |mention: Mention| {
            let part = Part::ALL.into_iter().find(|part| mention.is_in(*part)).unwrap_or(Part::Body);
            let length = index.get(mention.slot).map_or(0, |document| document.length()) as f32;
            let damping = SATURATION * (1.0 - LENGTH_MATTERS + LENGTH_MATTERS * length / average);
            let times = f32::from(mention.times);
            let sign = Sign {
                prominence: form.trust * part.prominence(),
                frequency: form.trust * times / (times + damping),
                trust: form.trust,
                // "Artillery" may be what someone typing "art" is after, but it is not that word.
                tier: if matches!(form.shape, Shape::Name(_)) { Tier::Low } else { part.tier() },
                is_in_name: part == Part::Name,
            };
            visit(mention.slot, sign);
        };
        match form.shape {
            Shape::Word(term) => index.mentions(term).for_each(show),
            Shape::Name(term) => index.mentions(term).filter(|each| each.is_in(Part::Name)).for_each(show),
            Shape::Pair(first, second) => index.mentions_of_pair(first, second).into_iter().for_each(show),
        }
    }
}
