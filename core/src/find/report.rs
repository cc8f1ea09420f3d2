//! Orders the matches into a layer, and says where each lies.

use std::cmp::Ordering;

use foldhash::HashMap;

use super::evidence::Evidence;
use super::index::{Document, SearchIndex};
use super::layer::{Crumb, Found, Layer, Marks};
use super::marks::{from_first_match, marks};
use super::offer::Offer;
use super::outline::shortened;
use super::query::Query;
use super::rank::{FolderMatch, NoteMatch, Ranking};
use super::rating::Doubt;
use super::tree::{LAYERS, ROOT, Tree};
use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, natural_order, one_line};

const MOST_CANDIDATES: usize = 50;
const MOST_BEST: usize = 10;
const MOST_NOTES: usize = 10;
const MOST_BROWSED: usize = 100;
const ROOT_NAME: &str = "Vault";
const QUOTED_LETTERS: usize = 90;
/// The factor on a match further down, so that an equal one in the subfolder itself comes first.
const DEEPER_MATCH: f32 = 0.9;

pub struct Reporter<'a> {
    pub index: &'a SearchIndex,
    pub tree: &'a Tree,
    /// The folder that is being searched, as an index into the folders of `tree`.
    pub layer: usize,
}

impl Reporter<'_> {
    /// Every subfolder, for a learner who would rather look around.
    pub fn browse(&self) -> Layer {
        let folders = &self.tree.folders;
        let is_offered = |&at: &usize| folders[at].parent == self.layer && folders[at].depth <= LAYERS;
        let mut subfolders: Vec<_> = (ROOT + 1..folders.len()).filter(is_offered).collect();
        subfolders.order_by(|&a, &b| self.by_depth_and_path(a, b));
        Layer {
            more_candidates: subfolders.len().saturating_sub(MOST_BROWSED),
            candidates: subfolders.into_iter().take(MOST_BROWSED).map(|folder| self.folder(folder)).collect(),
            ..self.empty("")
        }
    }

    /// Folders within the six layers whose paths fit, the closest first. A slash alone is the root.
    pub fn suggest(&self, typed: &str, most: usize) -> Vec<Found> {
        let filter = NameFilter::for_paths(typed);
        let root = (filter.is_blank() && !typed.trim().is_empty())
            .then(|| Found::new(&VaultPath::root(), ROOT_NAME, ""));
        let offered =
            self.tree.folders.iter().zip(0..).filter(|(folder, _)| (1..=LAYERS).contains(&folder.depth));
        let mut found: Vec<_> =
            offered.filter_map(|(folder, at)| Some((filter.fit_path(folder.path.as_str())?, at))).collect();
        found.order_by(|a, b| a.0.cmp(&b.0).then_with(|| self.by_depth_and_path(a.1, b.1)));
        root.into_iter().chain(found.into_iter().map(|(_, folder)| self.folder(folder))).take(most).collect()
    }

    pub fn search(&self, typed: &str, evidence: &Evidence, mut ranking: Ranking) -> Layer {
        let query = &evidence.query;
        let highest = ranking.folders.iter().map(|found| found.rating.tier).max();
        let here = ranking.folders.iter().copied().find(|found| found.folder == self.layer);
        let here = here.filter(|here| self.layer != ROOT && Some(here.rating.tier) == highest);
        let has_matches = here.is_some() || !ranking.notes.is_empty();
        ranking.folders.retain(|found| found.folder != self.layer);
        let subfolders = self.best_per_subfolder(&ranking.folders);
        let caveat = caveat(evidence).filter(|_| has_matches || !subfolders.is_empty());
        let more_candidates = subfolders.len().saturating_sub(MOST_CANDIDATES);
        let by_tier = |(a, x): &(usize, FolderMatch), (b, y): &(usize, FolderMatch)| {
            let by_rating = y.rating.tier.cmp(&x.rating.tier).then(y.score.total_cmp(&x.score));
            by_rating.then_with(|| self.by_depth_and_path(*a, *b))
        };
        let candidates = first_sorted(subfolders, MOST_CANDIDATES, by_tier);
        let best = first_sorted(ranking.folders, MOST_BEST, |a, b| self.by_score(a, b));
        let path = |slot| self.index.get(slot).map_or("", |note| note.path.as_str());
        let notes = first_sorted(ranking.notes, MOST_NOTES, |a, b| {
            let by_match = b.is_exact.cmp(&a.is_exact).then(b.score.total_cmp(&a.score));
            by_match.then_with(|| natural_order(path(a.slot), path(b.slot)))
        });
        Layer {
            caveat,
            here: Vec::from_iter(
                here.map(|here| Found { has_more: false, ..self.matched(self.layer, here, query) }),
            ),
            candidates: candidates.map(|(subfolder, found)| self.matched(subfolder, found, query)).collect(),
            more_candidates,
            best: best.map(|found| self.matched(found.folder, found, query)).collect(),
            notes: notes.filter_map(|found| self.note(found, query)).collect(),
            ..self.empty(typed)
        }
    }

    /// Each subfolder of the layer, with the best match in or below it.
    fn best_per_subfolder(&self, matches: &[FolderMatch]) -> Vec<(usize, FolderMatch)> {
        let mut best = HashMap::<usize, FolderMatch>::default();
        for found in matches {
            let Some(subfolder) = self.tree.subfolder_towards(found.folder, self.layer) else { continue };
            let found = FolderMatch {
                score: found.score * if subfolder == found.folder { 1.0 } else { DEEPER_MATCH },
                ..*found
            };
            let known = best.entry(subfolder).or_insert(found);
            if known.rating.tier.cmp(&found.rating.tier).then_with(|| self.by_score(&found, known)).is_lt() {
                *known = found;
            }
        }
        best.into_iter().collect()
    }

    fn by_score(&self, a: &FolderMatch, b: &FolderMatch) -> Ordering {
        b.score.total_cmp(&a.score).then_with(|| self.by_depth_and_path(a.folder, b.folder))
    }

    fn by_depth_and_path(&self, a: usize, b: usize) -> Ordering {
        let (a, b) = (&self.tree.folders[a], &self.tree.folders[b]);
        a.depth.cmp(&b.depth).then_with(|| natural_order(a.path.as_str(), b.path.as_str()))
    }

    fn empty(&self, typed: &str) -> Layer {
        let here = &self.tree.folders[self.layer];
        let query = one_line(typed);
        let crumb = |folder: usize| {
            let path = self.tree.folders[folder].path.clone();
            Crumb { name: if folder == ROOT { ROOT_NAME } else { path.name() }.into(), path }
        };
        let mut trail: Vec<_> = self.tree.ancestors(self.layer).chain([ROOT]).map(crumb).collect();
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
            parent: (!here.path.is_root()).then(|| here.path.parent()),
            trail,
            layer: here.depth + 1,
            can_go_on: here.depth < LAYERS,
            here: Vec::new(),
            candidates: Vec::new(),
            more_candidates: 0,
            best: Vec::new(),
            notes: Vec::new(),
            caveat: None,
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

    /// The row for `subfolder`, with the reason why it is listed: `found`, a match in or below it.
    fn matched(&self, subfolder: usize, found: FolderMatch, query: &Query) -> Found {
        let mut shown = self.marked(self.folder(subfolder), query);
        let below = (found.folder != subfolder).then(|| self.tree.folders[found.folder].path.clone());
        let note = found.note.and_then(|slot| self.index.get(slot)).map(|note| note.path.clone());
        let relative = below.as_ref().and_then(|below| below.below(&shown.path));
        let reason = match (relative, &note) {
            (Some(relative), Some(note)) => Some(("Below, in ", format!("{relative}/{}", note.stem()))),
            (Some(relative), None) => Some(("Below, in ", relative.into())),
            (None, Some(note)) => Some(("In the note ", note.stem().into())),
            (None, None) => found.rating.doubt.map(|doubt| match doubt {
                Doubt::InBoundary => self.quote_boundary(subfolder, query),
                Doubt::FurtherOn if shown.marks.is_empty() => {
                    ("Further on in its description", String::new())
                }
                Doubt::FurtherOn => ("Partly further on in its description", String::new()),
                Doubt::Scattered => ("By words that stand apart", String::new()),
                Doubt::SimilarWord => ("By a similar word", String::new()),
                Doubt::SomeWords => ("By only some of the words", String::new()),
            }),
        };
        if let Some((label, quote)) = reason {
            let marks = marks(&quote, query, &self.index.vocabulary).into_iter();
            shown.marks.reason = marks.map(|(from, to)| (label.len() + from, label.len() + to)).collect();
            shown.reason = Some(format!("{label}{quote}"));
        }
        let is_exact = found.is_exact && below.is_none();
        Found { tier: Some(found.rating.tier), score: rounded(found.score), is_exact, below, note, ..shown }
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

    fn note(&self, NoteMatch { slot, score, is_exact }: NoteMatch, query: &Query) -> Option<Found> {
        let note = self.index.get(slot)?;
        let title = note.title.as_deref().unwrap_or(note.path.stem());
        Some(self.marked(
            Found { score: rounded(score), is_exact, ..Found::new(&note.path, title, &note.definition) },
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

fn caveat(evidence: &Evidence) -> Option<String> {
    let words: Vec<_> = evidence.unknown_words().collect();
    (!words.is_empty()).then(|| format!("No note mentions \"{}\".", excerpt(&words.join("\" or \""))))
}

/// The first few in order, without sorting the rest.
fn first_sorted<T>(
    items: Vec<T>,
    most: usize,
    order: impl Fn(&T, &T) -> Ordering,
) -> impl Iterator<Item = T> {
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
