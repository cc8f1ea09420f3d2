//! How surely a folder is what the query means. A score only compares folders, and the best of them may be
//! poor, so a tier counts every word alike, also one that the vault lacks.

use serde::Serialize;
use tsify::Tsify;

use super::evidence::{Evidence, Hit};

/// Shares of the query, allowing for rounding.
const HALF: f32 = 0.499;
const MOST: f32 = 0.6;
const FEW: f32 = 0.251;
/// Half of a name, allowing for another form of the word.
const NAMED: f32 = 0.44;
/// A word that the whole vault lacks is likelier to be the subject than one that only this folder lacks.
const UNHEARD_OF: f32 = 2.0;

/// Where a match lies: High in a name or definition, Medium in a boundary, Low anywhere else.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    #[default]
    Low,
    Medium,
    High,
}

/// Why a match is not High.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    InBoundary,
    FurtherOn,
    Scattered,
    SimilarWord,
    SomeWords,
}

#[derive(Debug, Clone, Copy)]
pub struct Rating {
    pub tier: Tier,
    pub doubt: Option<Doubt>,
}

impl Rating {
    /// By the hits in a folder's name and description. A word in a name `above` it need not be repeated there.
    /// `name_fit` is the share of its name that the query holds.
    pub fn of(evidence: &Evidence, own: &[Hit], above: &[Hit], name_fit: f32) -> Self {
        let is_asked = |word: usize| own[word].tier == Tier::High || above[word].tier != Tier::High;
        let share = |of: &dyn Fn(usize) -> f32| share(evidence, &is_asked, of);
        let in_tier = |tier| share(&|word| f32::from(own[word].tier >= tier));
        let missing = share(&|word| match own[word].is_found() {
            true => 0.0,
            false if evidence.is_lacking[word] => UNHEARD_OF,
            false => 1.0,
        });
        let any = |has: fn(Hit) -> bool| share(&|word| f32::from(has(own[word]))) > 0.0;
        let is_guessed = any(Hit::is_guess);
        let is_anchored = any(|hit| hit.is_in_name || hit.is_in_boundary);
        // Two common words meet in many a long sentence, as "data" and "science" do.
        let (words, phrases) = own.split_at(evidence.votes.len());
        let asked = (0..words.len()).filter(|word| is_asked(*word) && evidence.votes[*word] > 0.0).count();
        let stand_together = phrases.is_empty() || phrases.iter().any(|phrase| phrase.tier == Tier::High);
        let is_named = name_fit >= NAMED || share(&|word| f32::from(own[word].is_in_name)) > MOST;
        let leans_on_above = !(0..words.len()).all(is_asked);
        let is_scattered = (asked == 2 || leans_on_above) && !stand_together && !is_named;
        let is_defined = in_tier(Tier::High) > MOST;
        let tier = match () {
            () if missing > FEW => Tier::Low,
            () if is_defined && !is_guessed && !is_scattered => Tier::High,
            () if in_tier(Tier::Medium) > if is_anchored { HALF } else { MOST } => Tier::Medium,
            () => Tier::Low,
        };
        let doubt = match () {
            () if tier == Tier::High => None,
            () if missing > FEW => Some(Doubt::SomeWords),
            () if is_guessed || any(|hit| hit.is_in_name && hit.tier < Tier::High) => {
                Some(Doubt::SimilarWord)
            }
            () if is_defined => Some(Doubt::Scattered),
            () if any(|hit| hit.is_in_boundary) => Some(Doubt::InBoundary),
            () => Some(Doubt::FurtherOn),
        };
        Self { tier, doubt }
    }
}

/// Whether these hits are chance: the vault lacks half of the query, and one other word is mentioned in passing.
pub fn is_chance(evidence: &Evidence, hits: &[Hit]) -> bool {
    let share = |of: &dyn Fn(usize) -> bool| share(evidence, &|_| true, &|word| f32::from(of(word)));
    let found = || hits.iter().zip(&evidence.votes).filter(|(hit, vote)| hit.is_found() && **vote > 0.0);
    share(&|word| evidence.is_lacking[word] && !hits[word].is_found()) >= HALF
        && found().count() <= 1
        && !found().any(|(hit, _)| hit.is_in_name || hit.tier > Tier::Low)
}

/// The average of `value` over the words that count, each by its place in the query.
fn share(evidence: &Evidence, counts: &dyn Fn(usize) -> bool, value: &dyn Fn(usize) -> f32) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for (word, vote) in evidence.votes.iter().enumerate().filter(|(word, _)| counts(*word)) {
        (sum, total) = (sum + vote * value(word), total + vote);
    }
    if total > 0.0 { sum / total } else { 0.0 }
}
