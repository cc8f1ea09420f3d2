//! One layer of the dialogue, as both shells show it.

use std::cmp::Ordering;

use foldhash::HashMap;
use serde::Serialize;
use tsify::Tsify;

use super::evidence::{Evidence, Tier};
use super::index::{SearchIndex, Slot};
use super::marks::{Mark, marks};
use super::query::Query;
use super::rank::{FolderMatch, rank};
use super::tree::{LAYERS, ROOT, Tree};
use crate::path::VaultPath;
use crate::text::{excerpt, natural_order, one_line};

const MOST_CANDIDATES: usize = 50;
const MOST_BEST: usize = 10;
const MOST_NOTES: usize = 10;
const MOST_BROWSED: usize = 100;
/// Of two equal matches, the one that is right here comes before the one further down.
const BELOW: f32 = 0.9;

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
    /// Those two in words.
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

pub struct Reporter<'a> {
    pub index: &'a SearchIndex,
    pub tree: &'a Tree,
    pub layer: usize,
}

impl Reporter<'_> {
    /// Every subfolder, for a learner who would rather look around.
    pub fn browse(&self) -> Layer {
        let folders = &self.tree.folders;
        let is_offered = |&at: &usize| folders[at].parent == self.layer && folders[at].depth <= LAYERS;
        let mut subfolders: Vec<_> = (ROOT + 1..folders.len()).filter(is_offered).collect();
        subfolders.sort_by(|&a, &b| natural_order(folders[a].path.as_str(), folders[b].path.as_str()));
        Layer {
            more_candidates: subfolders.len().saturating_sub(MOST_BROWSED),
            candidates: subfolders.into_iter().take(MOST_BROWSED).map(|folder| self.folder(folder)).collect(),
            ..self.empty("")
        }
    }

    pub fn search(&self, typed: &str, evidence: &Evidence) -> Layer {
        let mut ranking = rank(evidence, self.index, self.tree, self.layer);
        ranking.folders.retain(|found| found.folder != self.layer);
        let steps = self.steps(&ranking.folders);
        let more_candidates = steps.len().saturating_sub(MOST_CANDIDATES);
        let by_tier = |(a, x): &(usize, FolderMatch), (b, y): &(usize, FolderMatch)| {
            y.tier.cmp(&x.tier).then(y.score.total_cmp(&x.score)).then_with(|| self.by_place(*a, *b))
        };
        let candidates = first(steps, MOST_CANDIDATES, by_tier);
        let best = first(ranking.folders, MOST_BEST, |a, b| self.by_score(a, b));
        let path = |slot| self.index.get(slot).map_or("", |note| note.path.as_str());
        let notes = first(ranking.notes, MOST_NOTES, |a, b| {
            b.score.total_cmp(&a.score).then_with(|| natural_order(path(a.slot), path(b.slot)))
        });
        let marked = |found| self.marked(found, &evidence.query);
        Layer {
            candidates: candidates.map(|(step, found)| marked(self.matched(step, found))).collect(),
            more_candidates,
            best: best.map(|found| marked(self.matched(found.folder, found))).collect(),
            notes: notes.filter_map(|found| self.note(found.slot, found.score)).map(marked).collect(),
            ..self.empty(typed)
        }
    }

    /// Each subfolder of the layer, with the best match in or below it.
    fn steps(&self, matches: &[FolderMatch]) -> Vec<(usize, FolderMatch)> {
        let mut steps = HashMap::<usize, FolderMatch>::default();
        for found in matches {
            let Some(step) = self.tree.step_towards(found.folder, self.layer) else { continue };
            let found =
                FolderMatch { score: found.score * if step == found.folder { 1.0 } else { BELOW }, ..*found };
            let known = steps.entry(step).or_insert(found);
            if known.tier.cmp(&found.tier).then_with(|| self.by_score(&found, known)).is_lt() {
                *known = found;
            }
        }
        steps.into_iter().collect()
    }

    fn by_score(&self, a: &FolderMatch, b: &FolderMatch) -> Ordering {
        b.score.total_cmp(&a.score).then_with(|| self.by_place(a.folder, b.folder))
    }

    fn by_place(&self, a: usize, b: usize) -> Ordering {
        let (a, b) = (&self.tree.folders[a], &self.tree.folders[b]);
        a.depth.cmp(&b.depth).then_with(|| natural_order(a.path.as_str(), b.path.as_str()))
    }

    fn empty(&self, typed: &str) -> Layer {
        let here = &self.tree.folders[self.layer];
        let query = one_line(typed);
        let crumb = |folder: usize| {
            let path = self.tree.folders[folder].path.clone();
            Crumb { name: if folder == ROOT { "Vault" } else { path.name() }.into(), path }
        };
        let mut trail: Vec<_> = self.tree.way_up(self.layer).chain([ROOT]).map(crumb).collect();
        trail.reverse();
        let (name, words) = (&here.path, excerpt(&query));
        let no_match = match here.depth {
            LAYERS.. => format!("No matching topic found within {LAYERS} layers of the knowledge tree."),
            0 if query.is_empty() => "The vault has no folders yet.".into(),
            _ if query.is_empty() => format!("There are no folders in {name}."),
            0 => format!(
                "No matching topic found for \"{words}\" within {LAYERS} layers of the knowledge tree."
            ),
            _ => format!("No matching topic found for \"{words}\" below {name}."),
        };
        let parent = if here.depth < LAYERS { here.path.clone() } else { VaultPath::root() };
        Layer {
            new_topic: parent.join(&super::create::folder_name(&words)).to_string(),
            query,
            folder: here.path.clone(),
            trail,
            layer: here.depth + 1,
            can_go_on: here.depth < LAYERS,
            candidates: Vec::new(),
            more_candidates: 0,
            best: Vec::new(),
            notes: Vec::new(),
            no_match,
        }
    }

    pub fn folder(&self, folder: usize) -> Found {
        let folder = &self.tree.folders[folder];
        let description = folder.description.and_then(|(_, slot)| self.index.get(slot));
        let title = description.and_then(|note| note.title.as_deref()).unwrap_or(folder.path.name());
        let summary = description.map_or("", |note| &note.definition);
        Found {
            has_more: folder.has_subfolders && folder.depth < LAYERS,
            ..Found::new(&folder.path, title, summary)
        }
    }

    /// `step`, for the sake of a match in or below it.
    fn matched(&self, step: usize, found: FolderMatch) -> Found {
        let shown = self.folder(step);
        let below = (found.folder != step).then(|| self.tree.folders[found.folder].path.clone());
        let note = found.note.and_then(|slot| self.index.get(slot)).map(|note| note.path.clone());
        let from_here = |path: &VaultPath| path.below(&shown.path).unwrap_or_default().to_owned();
        let reason = match (&below, &note) {
            (Some(below), Some(note)) => Some(format!("Below, in {}/{}", from_here(below), note.stem())),
            (Some(below), None) => Some(format!("Below, in {}", from_here(below))),
            (None, Some(note)) => Some(format!("In the note {}", note.stem())),
            (None, None) => None,
        };
        Found { tier: Some(found.tier), score: rounded(found.score), below, note, reason, ..shown }
    }

    fn note(&self, slot: Slot, score: f32) -> Option<Found> {
        let note = self.index.get(slot)?;
        let title = note.title.as_deref().unwrap_or(note.path.stem());
        Some(Found { score: rounded(score), ..Found::new(&note.path, title, &note.definition) })
    }

    fn marked(&self, found: Found, query: &Query) -> Found {
        let of = |text: &str| marks(text, query, &self.index.vocabulary);
        let reason = of(found.reason.as_deref().unwrap_or_default());
        Found { marks: Marks { title: of(&found.title), summary: of(&found.summary), reason }, ..found }
    }
}

impl Found {
    fn new(path: &VaultPath, title: &str, summary: &str) -> Self {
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

/// The first few in order, without sorting the rest.
fn first<T>(mut items: Vec<T>, most: usize, order: impl Fn(&T, &T) -> Ordering) -> impl Iterator<Item = T> {
    if items.len() > most {
        items.select_nth_unstable_by(most, &order);
        items.truncate(most);
    }
    items.sort_unstable_by(order);
    items.into_iter()
}

fn rounded(score: f32) -> f64 {
    (f64::from(score) * 1000.0).round() / 1000.0
}
