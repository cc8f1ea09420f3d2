//! Turns the evidence into a rating and a score for each folder, and for each note whose title matches.

use super::evidence::{Evidence, Hit};
use super::index::{SearchIndex, Slot};
use super::rating::{Rating, Tier, is_chance};
use super::tree::{LAYERS, Tree};

// The bonuses in a score. Having every word in the name scores 1 before them.
/// For words that occur often.
const FREQUENCY: f32 = 0.4;
/// For words that stand side by side, as in the query.
const PHRASES: f32 = 0.5;
/// For a name that says nothing but the query.
const WHOLE_NAME: f32 = 0.6;
/// For a folder in which many notes match, not just one.
const BREADTH: f32 = 0.3;

// The factors on a match that is not in the folder's own name or description.
const IN_A_NOTE: f32 = 0.65;
const IN_A_FOLDER_ABOVE: f32 = 0.5;

/// The similarity of two words that only share their stem, such as `iteration` and `iterators`.
const OTHER_FORM: f32 = 0.9;
/// A note's title matches if it has this share of the query's weight: half, allowing for rounding.
const ENOUGH_OF_THE_QUERY: f32 = 0.499;

const DOCUMENTS_PER_PAUSE: usize = 1_500;

#[derive(Debug, Clone, Copy)]
pub struct FolderMatch {
    pub folder: usize,
    pub rating: Rating,
    pub score: f32,
    /// The note that matches better than the folder's own name and description.
    pub note: Option<Slot>,
    /// Whether one of its names is the query, word for word.
    pub is_exact: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct NoteMatch {
    pub slot: Slot,
    pub score: f32,
    pub is_exact: bool,
}

/// The matches, unsorted, in and below the folder that is being searched, down to the last layer.
#[derive(Default)]
pub struct Ranking {
    pub(super) folders: Vec<FolderMatch>,
    pub(super) notes: Vec<NoteMatch>,
    /// The folders that have yet to be scored, each with its documents that match.
    waiting: Vec<(usize, Vec<Slot>)>,
}

impl Ranking {
    pub fn new(evidence: &Evidence, tree: &Tree, layer: usize) -> Self {
        let mut by_folder = vec![Vec::new(); tree.folders.len()];
        evidence.matching().for_each(|slot| by_folder[tree.membership(slot).folder].push(slot));
        let is_ranked = |folder: usize| {
            tree.folders[folder].depth <= LAYERS
                && (folder == layer || tree.subfolder_towards(folder, layer).is_some())
        };
        let waiting = (0..).zip(by_folder).filter(|(folder, slots)| !slots.is_empty() && is_ranked(*folder));
        Self { waiting: waiting.collect(), ..Self::default() }
    }

    /// Scores a few more folders, so that the caller can pause in between. False when none is left.
    pub fn advance(&mut self, evidence: &Evidence, index: &SearchIndex, tree: &Tree) -> bool {
        let scorer = Scorer { evidence, index, tree, total_weight: evidence.weights.iter().sum() };
        let mut scored = 0;
        while scored < DOCUMENTS_PER_PAUSE
            && let Some((folder, slots)) = self.waiting.pop()
        {
            self.folders.extend(scorer.folder(folder, slots.iter().copied(), &mut self.notes));
            scored += slots.len();
        }
        !self.waiting.is_empty()
    }
}

struct Scorer<'a> {
    evidence: &'a Evidence,
    index: &'a SearchIndex,
    tree: &'a Tree,
    total_weight: f32,
}

impl Scorer<'_> {
    /// Scores a folder by its own text together with its best note. Two notes are never combined, since
    /// a large folder has every word somewhere. None if it only matches by chance.
    fn folder(
        &self,
        folder: usize,
        slots: impl Iterator<Item = Slot> + Clone,
        notes: &mut Vec<NoteMatch>,
    ) -> Option<FolderMatch> {
        let describes = |slot: &Slot| self.tree.membership(*slot).describes;
        let mut own = vec![Hit::default(); self.evidence.width()];
        let (mut own_similarity, mut name_fit) = (0.0_f32, 0.0_f32);
        for slot in slots.clone().filter(describes) {
            self.merge(&mut own, slot, 1.0);
            own_similarity = own_similarity.max(self.name_similarity(slot));
            name_fit = name_fit.max(self.name_fit(slot));
        }
        let mut above = vec![Hit::default(); own.len()];
        for name in self.tree.ancestors(folder).skip(1).filter_map(|above| self.tree.folders[above].name) {
            self.merge(&mut above, name, IN_A_FOLDER_ABOVE);
        }
        let rating = Rating::of(self.evidence, &own, &above, name_fit);
        if self.evidence.is_lacking.contains(&true) {
            let mut anywhere = own.clone();
            slots.clone().for_each(|slot| self.merge(&mut anywhere, slot, 1.0));
            if is_chance(self.evidence, &anywhere) {
                return None;
            }
        }
        own.iter_mut().zip(above).for_each(|(own, above)| *own = own.or(above));

        let score = self.score(own.iter().copied(), own_similarity);
        let is_exact = slots.clone().filter(describes).any(|slot| self.is_exact(slot));
        let mut best = FolderMatch { folder, rating, score, note: None, is_exact };
        let is_described = slots.clone().any(|slot| describes(&slot));
        let (mut all_notes, mut best_note) = (0.0, 0.0_f32);
        for slot in slots.filter(|slot| !describes(slot)) {
            let name_similarity = self.name_similarity(slot);
            let alone = self.score(self.evidence.hits(slot), name_similarity);
            (all_notes, best_note) = (all_notes + alone, best_note.max(alone));
            if self.share_in_name(slot) >= ENOUGH_OF_THE_QUERY {
                notes.push(NoteMatch { slot, score: alone, is_exact: self.is_exact(slot) });
            }
            let hits = own.iter().zip(self.evidence.hits(slot));
            let together = hits.map(|(own, hit)| own.or(hit.weakened(IN_A_NOTE)));
            let score = self.score(together, own_similarity.max(name_similarity * IN_A_NOTE));
            if score > best.score || !is_described && best.note.is_none() {
                best = FolderMatch { score, note: (rating.tier == Tier::Low).then_some(slot), ..best };
            }
        }
        // Three imaginary notes keep a tiny folder, where two of two match, from getting the whole bonus.
        best.score += BREADTH * (all_notes - best_note) / (self.tree.folders[folder].notes + 3) as f32;
        Some(best)
    }

    fn is_exact(&self, slot: Slot) -> bool {
        self.index
            .get(slot)
            .is_some_and(|each| each.names.iter().any(|name| self.evidence.query.is_exactly(name)))
    }

    fn merge(&self, hits: &mut [Hit], slot: Slot, share: f32) {
        hits.iter_mut()
            .zip(self.evidence.hits(slot))
            .for_each(|(own, new)| *own = own.or(new.weakened(share)));
    }

    fn score(&self, mut hits: impl Iterator<Item = Hit>, name_similarity: f32) -> f32 {
        let strength = |hit: Hit| hit.prominence + FREQUENCY * hit.frequency;
        let (mut words, mut coverage) = (0.0, 0.0);
        for (weight, hit) in self.evidence.weights.iter().zip(&mut hits) {
            words += weight * strength(hit) / self.total_weight;
            coverage += weight * f32::from(hit.is_found()) / self.total_weight;
        }
        let phrases = hits.map(strength).sum::<f32>() / self.evidence.query.phrases.len().max(1) as f32;
        (words + PHRASES * phrases + WHOLE_NAME * name_similarity) * coverage
    }

    /// Of the query's weight, in which rare words count more.
    fn share_in_name(&self, slot: Slot) -> f32 {
        let words = self.evidence.weights.iter().zip(self.evidence.hits(slot));
        words.map(|(weight, hit)| weight * f32::from(hit.is_in_name)).sum::<f32>() / self.total_weight
    }

    /// From 0 to 1, where 1 means that one of the document's names is exactly the query.
    fn name_similarity(&self, slot: Slot) -> f32 {
        self.share_in_name(slot) * self.name_fit(slot).powi(2)
    }

    /// The greatest share of one of its names that the query holds. Numbers and stop words cost nothing.
    fn name_fit(&self, slot: Slot) -> f32 {
        let is_named = |_: &_| self.evidence.hits(slot).any(|hit| hit.is_in_name);
        let Some(document) = self.index.get(slot).filter(is_named) else { return 0.0 };
        let query = &self.evidence.query;
        let asked_for = |id| {
            let word = &self.index.vocabulary[id];
            if query.spellings.contains(&Some(id)) {
                return Some(1.0);
            }
            let is_free = word.is_stop_word || word.text.bytes().all(|byte| byte.is_ascii_digit());
            (!is_free).then(|| OTHER_FORM * query.trust_in(word.term))
        };
        let of_name = |name: &[_]| {
            let words = name.iter().filter_map(|&id| asked_for(id));
            let (sum, count) = words.fold((0.0, 0.0_f32), |(sum, count), word| (sum + word, count + 1.0));
            sum / count.max(1.0)
        };
        document.names.iter().map(|name| of_name(name)).fold(0.0, f32::max)
    }
}
