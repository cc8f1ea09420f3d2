//! One layer of the dialogue, as both shells show it.

use serde::Serialize;
use tsify::Tsify;

use super::evidence::Tier;
use super::marks::Mark;
use super::offer::Offer;
use crate::path::VaultPath;
use crate::vault::Shell;

#[derive(Debug, Serialize, Tsify)]
pub struct Layer {
    pub query: String,
    /// Where the search stands. The vault's root is empty.
    pub folder: VaultPath,
    /// The way there, from the root.
    pub trail: Vec<Crumb>,
    /// Of the candidates: 1 at the root.
    pub layer: usize,
    /// Whether the search can go on from here, or has come to the end of its layers.
    pub can_go_on: bool,
    /// Subfolders, by tier and then by relevance. Without a query, all of them by name.
    pub candidates: Vec<Found>,
    /// How many were left off.
    pub more_candidates: usize,
    /// Folders at any depth that match by their own text, the best first.
    pub best: Vec<Found>,
    /// Notes whose titles match.
    pub notes: Vec<Found>,
    /// What to say if nothing matches, or the learner wants none of it.
    pub no_match: String,
    /// Where a new topic of this name would go.
    pub new_topic: String,
    /// What to list at first.
    pub offer: Offer,
    /// What to list once the learner has asked for the hidden candidates.
    pub whole_offer: Offer,
}

impl Layer {
    pub fn offered_in(self, shell: Shell) -> Self {
        Self { offer: Offer::brief(&self, shell), whole_offer: Offer::whole(&self), ..self }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Crumb {
    pub name: String,
    pub path: VaultPath,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Found {
    pub path: VaultPath,
    /// None for a note, and without a query.
    pub tier: Option<Tier>,
    pub title: String,
    /// Its definition.
    pub summary: String,
    pub score: f64,
    /// The folder below this one in which the match lies.
    pub below: Option<VaultPath>,
    /// The note in which the match lies.
    pub note: Option<VaultPath>,
    /// Where the match lies, in words, unless it is in the title or the summary.
    pub reason: Option<String>,
    /// Whether it has subfolders within the six layers.
    pub has_more: bool,
    pub marks: Marks,
}

/// The matched words of each text: from and to, in UTF-16 units.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Marks {
    #[tsify(type = "[number, number][]")]
    pub title: Vec<Mark>,
    #[tsify(type = "[number, number][]")]
    pub summary: Vec<Mark>,
    #[tsify(type = "[number, number][]")]
    pub reason: Vec<Mark>,
}

impl Marks {
    pub(super) fn is_empty(&self) -> bool {
        self.title.is_empty() && self.summary.is_empty()
    }
}

impl Found {
    pub(super) fn new(path: &VaultPath, title: &str, summary: &str) -> Self {
        Self {
            path: path.clone(),
            tier: None,
            title: title.into(),
            summary: summary.into(),
            score: 0.0,
            below: None,
            note: None,
            reason: None,
            has_more: false,
            marks: Marks::default(),
        }
    }
}
