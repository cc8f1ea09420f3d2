//! One step of the search dialogue, as both shells show it: a folder, and what matches below it.

use serde::Serialize;
use tsify::Tsify;

use super::marks::Mark;
use super::offer::Offer;
use super::rating::Tier;
use crate::base::path::VaultPath;
use crate::vault::Shell;

#[derive(Debug, Serialize, Tsify)]
pub struct Layer {
    pub query: String,
    /// The folder that is being searched. The vault's root is the empty path.
    pub folder: VaultPath,
    /// The folder above. None at the root.
    pub parent: Option<VaultPath>,
    /// The breadcrumbs from the root to `folder`.
    pub trail: Vec<Crumb>,
    /// The depth of the candidates: 1 for the root's subfolders.
    pub layer: usize,
    /// False once `folder` is at the greatest depth that is searched.
    pub can_go_on: bool,
    /// `folder` itself, if it matches and no candidate has a higher tier. Else empty.
    pub here: Vec<Found>,
    /// Subfolders, by tier and then by relevance. Without a query, all of them by name.
    pub candidates: Vec<Found>,
    /// How many more subfolders matched than `candidates` holds.
    pub more_candidates: usize,
    /// Folders at any depth that match by their own text, the best first.
    pub best: Vec<Found>,
    /// Notes whose titles match.
    pub notes: Vec<Found>,
    /// Names the words of the query that no note has, if there are matches in spite of them.
    pub caveat: Option<String>,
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
    pub fn offered_in(mut self, shell: Shell) -> Self {
        for found in self.candidates.iter_mut().chain(&mut self.best).chain(&mut self.notes) {
            let place = found.path.below(&self.folder).filter(|place| *place != found.title);
            found.place = place.map(Into::into);
        }
        Self { offer: Offer::brief(&self, shell), whole_offer: Offer::whole(&self), ..self }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Crumb {
    pub name: String,
    pub path: VaultPath,
}

/// A folder or a note in a list of results.
#[derive(Debug, Serialize, Tsify)]
pub struct Found {
    pub path: VaultPath,
    /// Its path from the layer's folder, unless that only repeats the title.
    pub place: Option<String>,
    /// None for a note, and without a query.
    pub tier: Option<Tier>,
    pub title: String,
    /// Its definition.
    pub summary: String,
    pub score: f64,
    /// Whether one of its names is the query, word for word.
    pub is_exact: bool,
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
            place: None,
            tier: None,
            title: title.into(),
            summary: summary.into(),
            score: 0.0,
            is_exact: false,
            below: None,
            note: None,
            reason: None,
            has_more: false,
            marks: Marks::default(),
        }
    }
}
