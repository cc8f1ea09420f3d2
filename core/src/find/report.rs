//! Orders the matches into a layer, and says where each lies.

use std::cmp::Ordering;

use foldhash::HashMap;

use super::evidence::Tier;
use super::index::{Document, SearchIndex, Slot};
use super::layer::{Crumb, Found, Layer, Marks};
use super::marks::{from_first_match, marks};
use super::offer::Offer;
use super::outline::shortened;
use super::query::Query;
use super::rank::{FolderMatch, Ranking};
use super::tree::{LAYERS, ROOT, Tree};
use crate::path::VaultPath;
use crate::sieve::Sieve;
use crate::sorting::Arrange;
use crate::text::{excerpt, natural_order, one_line};

const MOST_CANDIDATES: usize = 50;
const MOST_BEST: usize = 10;
const MOST_NOTES: usize = 10;
const MOST_BROWSED: usize = 100;
const QUOTED_LETTERS: usize = 90;
/// Of two equal matches, the one that is right here comes before the one further down.
const BELOW: f32 = 0.9;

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
        subfolders.arrange_by(|&a, &b| self.by_place(a, b));
        Layer {
            more_candidates: subfolders.len().saturating_sub(MOST_BROWSED),
            candidates: subfolders.into_iter().take(MOST_BROWSED).map(|folder| self.folder(folder)).collect(),
            ..self.empty("")
        }
    }

    /// Folders within the six layers whose paths fit, the closest first.
    pub fn suggest(&self, sieve: &Sieve, most: usize) -> Vec<Found> {
        let offered =
            self.tree.folders.iter().zip(0..).filter(|(folder, _)| (1..=LAYERS).contains(&folder.depth));
        let mut found: Vec<_> =
            offered.filter_map(|(folder, at)| Some((sieve.fit_path(folder.path.as_str())?, at))).collect();
        found.arrange_by(|a, b| a.0.cmp(&b.0).then_with(|| self.by_place(a.1, b.1)));
        found.into_iter().take(most).map(|(_, folder)| self.folder(folder)).collect()
    }

    pub fn search(&self, typed: &str, query: &Query, mut ranking: Ranking) -> Layer {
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
        Layer {
            candidates: candidates.map(|(step, found)| self.matched(step, found, query)).collect(),
            more_candidates,
            best: best.map(|found| self.matched(found.folder, found, query)).collect(),
            notes: notes.filter_map(|found| self.note(found.slot, found.score, query)).collect(),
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
            offer: Offer::default(),
            whole_offer: Offer::default(),
        }
    }

    pub fn folder(&self, folder: usize) -> Found {
        let (description, folder) = (self.description(folder), &self.tree.folders[folder]);
        let title = description.and_then(|note| note.title.as_deref()).unwrap_or(folder.path.name());
        let summary = description.map_or("", |note| &note.definition);
        Found {
            has_more: folder.has_subfolders && folder.depth < LAYERS,
            ..Found::new(&folder.path, title, summary)
        }
    }

    /// `step`, for the sake of a match in or below it.
    fn matched(&self, step: usize, found: FolderMatch, query: &Query) -> Found {
        let mut shown = self.marked(self.folder(step), query);
        let below = (found.folder != step).then(|| self.tree.folders[found.folder].path.clone());
        let note = found.note.and_then(|slot| self.index.get(slot)).map(|note| note.path.clone());
        let way = below.as_ref().and_then(|below| below.below(&shown.path));
        let reason = match (way, &note) {
            (Some(way), Some(note)) => Some(("Below, in ", format!("{way}/{}", note.stem()))),
            (Some(way), None) => Some(("Below, in ", way.into())),
            (None, Some(note)) => Some(("In the note ", note.stem().into())),
            (None, None) if found.tier == Tier::Medium => Some(self.quote_boundary(step, query)),
            (None, None) if found.tier == Tier::Low && shown.marks.is_empty() => {
                Some(("Further on in its description", String::new()))
            }
            (None, None) => None,
        };
        if let Some((ours, theirs)) = reason {
            let marks = marks(&theirs, query, &self.index.vocabulary).into_iter();
            shown.marks.reason = marks.map(|(from, to)| (ours.len() + from, ours.len() + to)).collect();
            shown.reason = Some(format!("{ours}{theirs}"));
        }
        Found { tier: Some(found.tier), score: rounded(found.score), below, note, ..shown }
    }

    fn quote_boundary(&self, folder: usize, query: &Query) -> (&'static str, String) {
        let quote = |note: &Document| from_first_match(&note.boundary, query, &self.index.vocabulary);
        match self.description(folder).and_then(quote) {
            Some(quote) => ("In its boundary: ", shortened(&quote, QUOTED_LETTERS)),
            None => ("In its boundary", String::new()),
        }
    }

    pub fn description(&self, folder: usize) -> Option<&Document> {
        self.tree.folders[folder].description.and_then(|(_, slot)| self.index.get(slot))
    }

    fn note(&self, slot: Slot, score: f32, query: &Query) -> Option<Found> {
        let note = self.index.get(slot)?;
        let title = note.title.as_deref().unwrap_or(note.path.stem());
        Some(self.marked(
            Found { score: rounded(score), ..Found::new(&note.path, title, &note.definition) },
            query,
        ))
    }

    fn marked(&self, found: Found, query: &Query) -> Found {
        let of = |text: &str| marks(text, query, &self.index.vocabulary);
        Found {
            marks: Marks { title: of(&found.title), summary: of(&found.summary), reason: Vec::new() },
            ..found
        }
    }
}

/// The first few in order, without sorting the rest.
fn first<T>(items: Vec<T>, most: usize, order: impl Fn(&T, &T) -> Ordering) -> impl Iterator<Item = T> {
    let mut kept = Vec::with_capacity(most + 1);
    for item in items {
        if kept.get(most - 1).is_none_or(|last| order(&item, last).is_lt()) {
            kept.insert(kept.partition_point(|known| order(known, &item).is_le()), item);
            kept.truncate(most);
        }
    }
    kept.into_iter()
}

fn rounded(score: f32) -> f64 {
    (f64::from(score) * 1000.0).round() / 1000.0
}
